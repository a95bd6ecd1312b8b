# A project of someone else's, which builds one program for each file in SOURCES.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

set(SOURCES ${PROJECT_SOURCE_DIR}/consumer.cpp CACHE STRING "The programs to build")
set(REPOSITORY "" CACHE STRING "Fetch wayfield from this git URL, instead of finding it")

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(wayfield GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(wayfield)
else()
  find_package(wayfield 0.1 REQUIRED)
endif()

foreach(source IN LISTS SOURCES)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE wayfield::wayfield)
endforeach()
