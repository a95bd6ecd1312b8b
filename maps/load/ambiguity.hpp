#pragma once

#include <filesystem>

#include "maps/model/raster.hpp"
#include "maps/options/map_options.hpp"

namespace wayfield::maps {

/// Throws an InputError that names the option to give, if taking the raster's numbers for costs
/// might give a wrong answer.
void refuse_ambiguous(const Raster& raster, Occupancy occupancy, const MapOptions& options,
                      const std::filesystem::path& path);

}  // namespace wayfield::maps
