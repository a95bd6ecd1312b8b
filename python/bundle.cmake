# Puts the C++ runtime, TBB and Highway into the wheel.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

find_program(PATCHELF patchelf REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
set_target_properties(_core PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/libs)

# Python may have loaded an older C++ runtime. Ours is linked in, with its symbols hidden.
target_link_options(_core PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)

# These get names of their own, since the loader would otherwise share one copy with any package in
# the process that was built for another version.
foreach(library TBB::tbb hwy::hwy)
  get_target_property(type ${library} TYPE)
  if(NOT type STREQUAL SHARED_LIBRARY)
    continue()
  endif()
  string(REGEX REPLACE ".*::(.*)" "libwayfield-\\1.so" name ${library})
  add_custom_command(
    TARGET _core
    POST_BUILD
    COMMAND ${PATCHELF} --set-soname ${name} --output ${name} $<TARGET_FILE:${library}>
    COMMAND ${PATCHELF} --replace-needed $<TARGET_SONAME_FILE_NAME:${library}> ${name}
            $<TARGET_FILE:_core>
    VERBATIM)
  install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION wayfield/libs)
endforeach()
