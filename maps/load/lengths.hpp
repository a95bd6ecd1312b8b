#pragma once

#include <filesystem>
#include <string>

#include "maps/model/georeference.hpp"
#include "maps/options/map_options.hpp"

namespace wayfield::maps {

/// The name of the unit of a raster's cell sizes. Throws InputError, with a way out, if distances
/// in that unit would not be those on the ground.
[[nodiscard]] std::string trusted_unit(const Georeference& place, Size size,
                                       const MapOptions& options,
                                       const std::filesystem::path& path);

}  // namespace wayfield::maps
