find_package(benchmark 1.7 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

add_executable(wayfield-bench)
wayfield_add_sources(wayfield-bench harness cases)
target_include_directories(wayfield-bench PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(wayfield-bench PRIVATE wayfield-sweep benchmark::benchmark CLI11::CLI11 hwy::hwy TBB::tbb)

# The harness makes one indirect call for each timed call; optimising it only slows the build.
file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
set_source_files_properties(${harness} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

set(libraries "Eigen ${Eigen3_VERSION}" "TBB ${TBB_VERSION}" "Highway ${hwy_VERSION}"
              "benchmark ${benchmark_VERSION}")
include(rivals/rivals.cmake)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
get_target_property(options wayfield COMPILE_OPTIONS)
string(GENEX_STRIP "${options}" options)
list(JOIN options " " options)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} ${options}" flags)
configure_file(harness/build_facts.hpp.in build_facts.hpp @ONLY)

# Looked up at every build, since a commit does not make CMake run again.
add_custom_target(
  wayfield-commit
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/commit.cmake
  BYPRODUCTS commit.cpp
  COMMENT "Looking up the commit")
target_sources(wayfield-bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/commit.cpp)
