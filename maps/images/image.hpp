#pragma once

#include <cstdint>

#include "maps/model/raster.hpp"

namespace wayfield::maps {

/// How a coloured pixel becomes one value.
enum class Shade : std::uint8_t {
  luma,     ///< Its brightness to the eye.
  index,    ///< Its place in the palette if there is one, and otherwise its luma.
  ros,      ///< Its luma, or nodata unless it is wholly opaque.
  ros_raw,  ///< Its luma, however transparent it is.
};

/// Each row of `samples` holds its pixels' channels side by side: grey or red, green and blue, and
/// then perhaps alpha. Outside ROS, pixels that are more than half transparent become nodata.
template <class T>
[[nodiscard]] Raster shades_of(Grid<T> samples, int channels, double white, Shade shade);

}  // namespace wayfield::maps
