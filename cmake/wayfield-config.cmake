include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
find_dependency(TBB 2021)
find_dependency(hwy 1.0)

include(${CMAKE_CURRENT_LIST_DIR}/wayfield-targets.cmake)
