#pragma once

#include <cstdint>
#include <filesystem>

#include "maps/model/raster.hpp"

// In a build without GDAL, each of these throws an InputError that says so.
namespace wayfield::maps {

[[nodiscard]] Raster read_geotiff(const std::filesystem::path& path);

/// Infinity and NaN are stored as `nodata`.
void write_geotiff(const std::filesystem::path& path, const CostView& cells,
                   std::optional<double> nodata, const std::optional<Georeference>& georeference);

/// How a coloured pixel becomes one value.
enum class Shade : std::uint8_t {
  luma,   ///< Its brightness to the eye.
  mean,   ///< The mean of red, green and blue, as in ROS.
  index,  ///< Its place in the palette if there is one, and otherwise its luma.
};

/// Pixels that are more than half transparent are nodata.
[[nodiscard]] Raster read_png(const std::filesystem::path& path, Shade shade);

}  // namespace wayfield::maps
