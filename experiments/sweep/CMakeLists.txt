find_package(Boost 1.70 CONFIG REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(ZLIB REQUIRED)

add_library(wayfield-sweep STATIC)
wayfield_add_sources(wayfield-sweep .)
target_include_directories(wayfield-sweep PUBLIC ..)
# Nothing here is timed, and the JSON and TOML headers are slow to optimise.
target_compile_options(wayfield-sweep PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(
  wayfield-sweep
  PUBLIC wayfield-map-files nlohmann_json::nlohmann_json
  PRIVATE Boost::headers tomlplusplus::tomlplusplus TBB::tbb ZLIB::ZLIB)
