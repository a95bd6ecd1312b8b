#include "maps/pictures/scenes.hpp"

#include <algorithm>
#include <cmath>

#include "maps/inspect/field_extent.hpp"
#include "maps/pictures/paint.hpp"

namespace wayfield::maps {

Picture map_picture(const Map& map, Zoom zoom) {
  constexpr Colour cheap{255, 255, 255};
  constexpr Colour expensive{176, 134, 74};
  // Costs often span several powers of ten, so shade follows their logarithm.
  const FieldExtent range = extent_of(map.costs());
  const double floor = std::log(range.least);
  const double span = std::log(range.most) - floor;
  const auto shade = [&](double cost) {
    return cost > range.least ? mix(cheap, expensive, (std::log(cost) - floor) / span) : cheap;
  };
  return paint(map, map.costs(), shade, zoom);
}

Picture nearest_picture(const Map& map, GridView<std::int32_t> labels) {
  std::vector<Colour> palette(1024);
  for (std::int32_t label = 0; label < std::ssize(palette); ++label)
    palette[label] = label_colour(label);
  return paint(map, labels, [&](double label) {
    return label < 0 ? unreached_colour : palette[static_cast<std::size_t>(label) % palette.size()];
  });
}

Picture sight_picture(const Map& map, const CostView& counts) {
  constexpr Colour shadow{150, 160, 180};
  constexpr Colour lit_wall{140, 84, 28};
  constexpr Colour seen_once{255, 243, 186};
  constexpr Colour seen_by_all{250, 160, 50};
  const double more = std::max(extent_of(counts).most - 1, 1.0);
  return paint(
      map, counts,
      [&](double count) {
        return count >= 1 && count < infinity ? mix(seen_once, seen_by_all, (count - 1) / more)
                                              : shadow;
      },
      Zoom::fit, lit_wall);
}

Picture line_picture(const CostView& ink, double full) {
  const Size size = ink.size();
  Picture picture(size);
  std::vector<double> row(size.width);
  // Drawn cell by cell, since sampling a huge canvas would break its lines.
  const auto pixels_of = [](std::int32_t cell, double scale) {
    const auto first = static_cast<std::int32_t>(cell * scale);
    return std::pair(first, std::max(first + 1, static_cast<std::int32_t>((cell + 1) * scale)));
  };
  for (std::int32_t y = 0; y < size.height; ++y) {
    ink.read_row({0, y}, size.width, row.data());
    const auto [top, bottom] = pixels_of(y, picture.scale_y());
    for (std::int32_t x = 0; x < size.width; ++x) {
      if (row[x] <= 0) continue;
      const Colour colour = mix({255, 255, 255}, wall_colour, std::min(row[x] / full, 1.0));
      const auto [left, right] = pixels_of(x, picture.scale_x());
      for (std::int32_t line = top; line < bottom; ++line) {
        std::ranges::fill(picture.row(line).subspan(left, right - left), colour);
      }
    }
  }
  return picture;
}

}  // namespace wayfield::maps
