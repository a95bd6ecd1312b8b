set(least_GNU 16)
set(least_Clang 22)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${least_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "wayfield needs GCC 16, or Clang 22 with GCC 16's standard library, and found "
                      "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Name another "
                      "compiler in CXX, and configure in a fresh folder.")
endif()
