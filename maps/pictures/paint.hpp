#pragma once

#include <vector>

#include "maps/model/map.hpp"
#include "maps/pictures/picture.hpp"
#include "maps/system/row_bands.hpp"

namespace wayfield::maps {

inline constexpr Colour wall_colour{33, 35, 43};
inline constexpr Colour unreached_colour{226, 226, 222};

/// The cell under the centre of a pixel, along one axis.
[[nodiscard]] inline std::int32_t cell_under_pixel(std::int32_t pixel, double scale) {
  return static_cast<std::int32_t>((pixel + 0.5) / scale);
}

/// A picture of `map` with its walls in ink, and `colour_of(value)` on open terrain, where `values`
/// is a grid of the same size. Walls whose value is above 0 get `marked_wall`.
template <class ColourOf>
[[nodiscard]] Picture paint(const Map& map, const CostView& values, ColourOf colour_of,
                            Zoom zoom = Zoom::fit, Colour marked_wall = wall_colour) {
  const CostView costs = map.costs();
  const std::int32_t width = costs.size().width;
  Picture picture(costs.size(), map.rule, zoom);
  std::vector<std::int32_t> columns(picture.size().width);
  for (std::int32_t x = 0; x < std::ssize(columns); ++x) {
    columns[x] = cell_under_pixel(x, picture.scale_x());
  }
  for_each_band(picture.size(), [&](std::int32_t begin, std::int32_t end) {
    std::vector<double> cost_row(width);
    std::vector<double> value_row(width);
    std::vector<Colour> colours(width);
    for (std::int32_t y = begin, coloured = -1; y < end; ++y) {
      if (const std::int32_t row = cell_under_pixel(y, picture.scale_y()); row != coloured) {
        costs.read_row({0, row}, width, cost_row.data());
        values.read_row({0, row}, width, value_row.data());
        for (std::int32_t x = 0; x < width; ++x) {
          const Colour wall = value_row[x] > 0 ? marked_wall : wall_colour;
          colours[x] = cost_row[x] == infinity ? wall : colour_of(value_row[x]);
        }
        coloured = row;
      }
      const std::span<Colour> pixels = picture.row(y);
      for (std::size_t x = 0; x < pixels.size(); ++x) pixels[x] = colours[columns[x]];
    }
  });
  return picture;
}

}  // namespace wayfield::maps
