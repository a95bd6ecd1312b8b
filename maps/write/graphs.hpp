#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>

#include "maps/model/map.hpp"

namespace wayfield::maps {

/// DIMACS, the GAP suite's weighted edge list, and Matrix Market.
inline constexpr auto graph_endings = std::to_array<std::string_view>({".gr", ".wel", ".mtx"});

/// Writes an edge for each step that the map's rule allows. A cell's node is `y * width + x`, plus
/// 1 where the format counts from 1. With a `scale`, weights are multiplied by it and rounded.
/// Throws InputError if the format cannot hold a weight.
void write_graph(const std::filesystem::path& path, const Map& map, std::optional<double> scale);

}  // namespace wayfield::maps
