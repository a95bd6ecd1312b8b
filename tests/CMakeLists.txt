find_package(GTest REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)

# One test program for each folder of C++ tests.
function(wayfield_add_tests folder library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test-${folder} ${sources})
  target_include_directories(test-${folder} PRIVATE . ${PROJECT_SOURCE_DIR}/algorithms/src)
  target_compile_definitions(test-${folder}
                             PRIVATE WAYFIELD_EXAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/examples")
  target_compile_options(test-${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(test-${folder} PRIVATE ${library} test-main hwy::hwy)
  add_test(NAME ${folder} COMMAND test-${folder} --gtest_brief=1)
endfunction()

add_library(test-main OBJECT main.cpp)
target_link_libraries(test-main PUBLIC GTest::gmock TBB::tbb)

wayfield_add_tests(paths wayfield-map-files)
wayfield_add_tests(lines wayfield-map-files)
wayfield_add_tests(sight wayfield-map-files)
wayfield_add_tests(maps wayfield-map-files)
wayfield_add_tests(sweep wayfield-sweep)
wayfield_add_tests(races wayfield-map-files)

if(WAYFIELD_FUZZ AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/CMakeLists.txt)
  target_compile_options(wayfield-maps PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(wayfield-map-files PRIVATE -fsanitize=fuzzer-no-link)
  add_subdirectory(fuzz)
endif()

# Never built: this gives clang-tidy the flags of the files that only other builds compile.
file(GLOB built_elsewhere CONFIGURE_DEPENDS consumer/*.cpp fuzz/*.cpp)
add_library(built-elsewhere OBJECT EXCLUDE_FROM_ALL ${built_elsewhere})
target_link_libraries(built-elsewhere PRIVATE wayfield-map-files)
