find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(
  COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS)
wayfield_add_sources(_core src)
target_compile_definitions(_core PRIVATE WAYFIELD_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE wayfield-maps)

if(SKBUILD)
  install(TARGETS _core LIBRARY DESTINATION wayfield)
  include(bundle.cmake)
else()
  # The package can be imported from this folder of the build tree.
  set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY wayfield)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/wayfield)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} wayfield/*.py*
       wayfield/py.typed)
  foreach(file IN LISTS files)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file} SYMBOLIC)
  endforeach()
endif()
