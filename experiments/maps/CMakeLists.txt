add_library(wayfield-maps STATIC)
wayfield_add_sources(wayfield-maps .)
target_include_directories(wayfield-maps PUBLIC ..)
target_link_libraries(wayfield-maps PUBLIC wayfield::wayfield fmt::fmt)
