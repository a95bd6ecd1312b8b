find_package(CLI11 2.1 REQUIRED)
find_package(TBB REQUIRED)

add_executable(wayfield-cli)
wayfield_add_sources(wayfield-cli .)
target_compile_definitions(wayfield-cli PRIVATE WAYFIELD_VERSION="${PROJECT_VERSION}")
# Commands only parse and delegate, and CLI11 takes three times as long to compile at -O3.
target_compile_options(wayfield-cli PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(wayfield-cli PRIVATE wayfield-sweep CLI11::CLI11 TBB::tbb)
set_target_properties(wayfield-cli PROPERTIES OUTPUT_NAME wayfield)
if(TARGET wayfield-gdal)
  add_dependencies(wayfield-cli wayfield-gdal)
endif()
