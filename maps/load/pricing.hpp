#pragma once

#include <filesystem>

#include "maps/model/map.hpp"
#include "maps/model/raster.hpp"
#include "maps/options/map_options.hpp"

namespace wayfield::maps {

/// Turns what a file stores into costs and walls, or throws InputError where that needs an option.
/// `path` is for messages. The rule and the georeference are left to the caller.
[[nodiscard]] Map price(Raster raster, const MapOptions& options,
                        const std::filesystem::path& path);

}  // namespace wayfield::maps
