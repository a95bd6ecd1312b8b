# The relocatable package behind find_package(wayfield). The build tree serves as one too.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wayfield)
configure_file(cmake/wayfield-config.cmake wayfield-config.cmake COPYONLY)
write_basic_package_version_file(wayfield-config-version.cmake COMPATIBILITY SameMinorVersion)

install(TARGETS wayfield EXPORT wayfield-targets FILE_SET HEADERS)
install(FILES LICENSE TYPE DOC)
install(EXPORT wayfield-targets NAMESPACE wayfield:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/wayfield-config.cmake
              ${PROJECT_BINARY_DIR}/wayfield-config-version.cmake DESTINATION ${package_folder})
export(EXPORT wayfield-targets NAMESPACE wayfield:: FILE ${PROJECT_BINARY_DIR}/wayfield-targets.cmake)
