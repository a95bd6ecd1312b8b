# Maps in memory: their types, options and generators. It needs no more than the library does.
add_library(wayfield-maps STATIC)
wayfield_add_sources(wayfield-maps generate model options system text)
target_include_directories(wayfield-maps PUBLIC .. PRIVATE ../algorithms/src)
target_link_libraries(wayfield-maps PUBLIC wayfield::wayfield)
# Lets the loops that choose between a cost and a wall vectorise.
target_compile_options(wayfield-maps PRIVATE -fno-trapping-math)
set_target_properties(wayfield-maps PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT WAYFIELD_BUILD_PROGRAMS)
  return()
endif()

find_package(GDAL 3)
find_package(PNG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)

# Maps on disk: readers, writers and pictures.
add_library(wayfield-map-files STATIC gdal/gdal.cpp)
wayfield_add_sources(wayfield-map-files files images inspect load pictures read write)
target_link_libraries(
  wayfield-map-files
  PUBLIC wayfield-maps
  PRIVATE PNG::PNG ZLIB::ZLIB ${YAML_CPP_LIBRARIES} ${CMAKE_DL_LIBS})
target_compile_options(wayfield-map-files PRIVATE -fno-trapping-math)
set_target_properties(wayfield-map-files PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(GDAL_FOUND)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
  add_library(wayfield-gdal MODULE)
  wayfield_add_sources(wayfield-gdal gdal/module)
  target_link_libraries(wayfield-gdal PRIVATE wayfield-map-files GDAL::GDAL PkgConfig::seccomp)
  set_target_properties(
    wayfield-gdal PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/wayfield
                             INSTALL_RPATH_USE_LINK_PATH ON)
  if(WAYFIELD_INSTALL)
    install(TARGETS wayfield-gdal DESTINATION lib/wayfield)
  endif()
else()
  file(REMOVE ${PROJECT_BINARY_DIR}/lib/wayfield/libwayfield-gdal.so)
endif()
