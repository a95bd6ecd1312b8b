add_library(wayfield-sweep INTERFACE)
target_link_libraries(wayfield-sweep INTERFACE wayfield-maps nlohmann_json::nlohmann_json)
