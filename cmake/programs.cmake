# The programs look for their specs, scripts and Python in ../share/wayfield. Links give the build
# tree the layout of an installation.
set(share share/wayfield)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${share})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/experiments ${PROJECT_BINARY_DIR}/${share}/specs SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts ${PROJECT_BINARY_DIR}/${share}/scripts SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/.venv ${PROJECT_BINARY_DIR}/${share}/venv SYMBOLIC)

if(NOT WAYFIELD_INSTALL)
  return()
endif()

set(programs wayfield-cli wayfield-bench)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs} DESTINATION bin)

file(GLOB specs CONFIGURE_DEPENDS experiments/*.toml experiments/*.csv)
install(FILES ${specs} DESTINATION ${share}/specs)
install(
  DIRECTORY scripts/contestants scripts/report scripts/requirements scripts/slurm
  DESTINATION ${share}/scripts
  USE_SOURCE_PERMISSIONS
  PATTERN __pycache__ EXCLUDE)
if(WAYFIELD_INSTALL_VENV)
  install(SCRIPT cmake/install-venv.cmake)
endif()
