find_package(fmt REQUIRED)
find_package(GDAL 3)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(isal REQUIRED IMPORTED_TARGET libisal)

add_library(wayfield-maps STATIC)
wayfield_add_sources(wayfield-maps .)
target_include_directories(wayfield-maps PUBLIC ..)
target_link_libraries(
  wayfield-maps
  PUBLIC wayfield::wayfield fmt::fmt
  PRIVATE TBB::tbb ZLIB::ZLIB PkgConfig::isal ${YAML_CPP_LIBRARIES} ${CMAKE_DL_LIBS})
# Lets the loops that choose between a cost and a wall vectorise.
target_compile_options(wayfield-maps PRIVATE -fno-trapping-math)

# GDAL is not linked but opened on first use: see gdal/library.hpp.
file(GLOB gdal_sources CONFIGURE_DEPENDS gdal/*.cpp)
list(FILTER gdal_sources EXCLUDE REGEX "absent.cpp$")
if(GDAL_FOUND)
  set_source_files_properties(gdal/absent.cpp PROPERTIES HEADER_FILE_ONLY ON)
  # Only these files get the flags, so that a build without GDAL shares the other objects.
  list(TRANSFORM GDAL_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE gdal_flags)
  set_source_files_properties(${gdal_sources} PROPERTIES COMPILE_OPTIONS "${gdal_flags}")
  set_source_files_properties(
    gdal/library.cpp PROPERTIES COMPILE_DEFINITIONS WAYFIELD_GDAL="$<TARGET_FILE:GDAL::GDAL>")
else()
  set_source_files_properties(${gdal_sources} PROPERTIES HEADER_FILE_ONLY ON)
endif()
