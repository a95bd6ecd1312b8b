// Robots' maps, read as Nav2's map_server reads them.
#pragma once

#include <filesystem>

#include "maps/model/map.hpp"
#include "maps/options/map_options.hpp"

namespace wayfield::maps {

/// A YAML description and its image. Throws InputError.
[[nodiscard]] Map read_ros(const std::filesystem::path& path, Unknown unknown);

/// The map of an image without a description, if it has unexplored space in the shades that
/// map_saver writes.
[[nodiscard]] std::optional<Map> as_robot_map(const Raster& image, Unknown unknown);

}  // namespace wayfield::maps
