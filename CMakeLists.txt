cmake_minimum_required(VERSION 4.4)
project(
  wayfield
  VERSION 0.1.0
  DESCRIPTION "Exact, parallel shortest paths, lines and sight on grids"
  LANGUAGES CXX)
include(cmake/compiler.cmake)

option(WAYFIELD_BUILD_PROGRAMS "Build wayfield and wayfield-bench" ${PROJECT_IS_TOP_LEVEL})
option(WAYFIELD_BUILD_TESTS "Build the tests" ${WAYFIELD_BUILD_PROGRAMS})
option(WAYFIELD_BUILD_PYTHON "Build the Python package" OFF)
option(WAYFIELD_FUZZ "Build the fuzzers (needs Clang)" OFF)
option(WAYFIELD_INSTALL "Install the library and the programs" ${PROJECT_IS_TOP_LEVEL})
option(WAYFIELD_INSTALL_VENV "Install a Python environment for reports, if python3 cannot make them"
       ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
# No source is a module, and scanning for them would preprocess every file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)
include(cmake/targets.cmake)
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  include(cmake/sanitize.cmake)
endif()

add_subdirectory(algorithms)
if(WAYFIELD_BUILD_PROGRAMS OR WAYFIELD_BUILD_PYTHON)
  add_subdirectory(maps)
endif()
if(WAYFIELD_BUILD_PROGRAMS)
  add_subdirectory(experiments/sweep)
  add_subdirectory(cli)
  add_subdirectory(bench)
  include(cmake/programs.cmake)
endif()
if(WAYFIELD_BUILD_PYTHON)
  add_subdirectory(python)
endif()
if(WAYFIELD_INSTALL)
  include(cmake/package.cmake)
endif()
if(WAYFIELD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  wayfield_shorten_sanitizer_build()
endif()
