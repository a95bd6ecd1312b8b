find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(TBB 2021 REQUIRED)
find_package(hwy 1.0 REQUIRED)

add_library(wayfield STATIC)
add_library(wayfield::wayfield ALIAS wayfield)
wayfield_add_sources(wayfield src)
file(GLOB headers CONFIGURE_DEPENDS include/wayfield/*.hpp)
target_sources(wayfield PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
target_compile_features(wayfield PUBLIC cxx_std_23)
target_include_directories(wayfield PRIVATE src)
target_link_libraries(
  wayfield
  PUBLIC Eigen3::Eigen
  PRIVATE TBB::tbb hwy::hwy)
# The library never reads floating-point exception flags; saying so lets its selects vectorise.
target_compile_options(wayfield PRIVATE -fno-trapping-math)
# A parent project that names no build type would otherwise get unoptimised vector code.
target_compile_options(wayfield PRIVATE "$<$<CONFIG:>:-O3;-DNDEBUG>")
set_target_properties(wayfield PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

# Packing a cell's two coordinates into a vector makes each step of a narrow search wait longer.
set_source_files_properties(src/paths/field/queues.cpp src/paths/field/dial.cpp
                            PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
