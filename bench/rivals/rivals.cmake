# Each folder here holds one library's rivals, and is built if that library is found.
set(WAYFIELD_RIVALS "boost;opencv;tcod" CACHE STRING "The rival libraries to look for")

macro(wayfield_add_rivals name found version)
  if(${found} AND "${name}" IN_LIST WAYFIELD_RIVALS)
    wayfield_add_sources(wayfield-bench rivals/${name})
    target_link_libraries(wayfield-bench PRIVATE ${ARGN})
    list(APPEND libraries "${name} ${version}")
  else()
    list(APPEND missing_libraries ${name})
  endif()
endmacro()

find_package(Boost 1.70 CONFIG QUIET)
wayfield_add_rivals(boost Boost_FOUND "${Boost_VERSION}" Boost::headers)

# Debian ships OpenCV's CMake package only with all of its modules, and two are enough.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OPENCV_CORE opencv_core)
find_library(OPENCV_IMGPROC opencv_imgproc)
if(OPENCV_HEADERS AND OPENCV_CORE AND OPENCV_IMGPROC)
  set(opencv_found TRUE)
  target_include_directories(wayfield-bench SYSTEM PRIVATE ${OPENCV_HEADERS})
  file(REAL_PATH ${OPENCV_CORE} opencv_file)
  string(REGEX MATCH "[0-9][0-9.]*$" opencv_version ${opencv_file})
endif()
wayfield_add_rivals(opencv opencv_found "${opencv_version}" ${OPENCV_IMGPROC} ${OPENCV_CORE})

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(tcod QUIET IMPORTED_TARGET libtcod)
endif()
wayfield_add_rivals(tcod tcod_FOUND "${tcod_VERSION}" PkgConfig::tcod)
