#include <algorithm>
#include <cmath>

#include "maps/field_extent.hpp"
#include "maps/pictures/paint.hpp"
#include "maps/pictures/scenes.hpp"

namespace wayfield::maps {
namespace {

/// Enough rings to show where they crowd, and few enough to leave the colours between them.
constexpr double most_rings = 50;

/// A pixel's place along one axis: its cell, the neighbour it leans toward, and by how much.
struct Lean {
  std::int32_t cell;
  std::int32_t neighbour;
  double share;
};

Lean lean_of(std::int32_t pixel, double scale, std::int32_t cells) {
  const std::int32_t cell = cell_under_pixel(pixel, scale);
  const double offset = (pixel + 0.5) / scale - (cell + 0.5);
  return {cell, std::clamp(offset < 0 ? cell - 1 : cell + 1, 0, cells - 1), std::abs(offset)};
}

/// How much of a pixel a ring covers, from the field interpolated between the cells' centres.
/// Dividing by the slope gives every ring the same width.
double ring_cover(GridView<double> field, Lean x, Lean y, double ring, double scale, double width) {
  const double here = field(y.cell, x.cell);
  if (here == infinity) return 0;
  const double beside = field(y.cell, x.neighbour);
  const double below = field(y.neighbour, x.cell);
  const double across = field(y.neighbour, x.neighbour);
  const double dx = beside == infinity ? 0 : beside - here;
  const double dy = below == infinity ? 0 : below - here;
  const double twist = std::max({beside, below, across}) == infinity ? 0 : across - here - dx - dy;

  const double rings = (here + dx * x.share + (dy + twist * x.share) * y.share) / ring;
  const double slope_x = (dx + twist * y.share) / ring;
  const double slope_y = (dy + twist * x.share) / ring;
  const double rings_per_pixel = std::sqrt(slope_x * slope_x + slope_y * slope_y) / scale;
  const double off_ring = std::abs(rings - static_cast<int>(rings + 0.5));
  const double reach = (width + 1) / 2;
  if (rings < 0.5 || !(off_ring < reach * rings_per_pixel)) return 0;
  return std::min(reach - off_ring / rings_per_pixel, 1.0);
}

void draw_rings(Picture& picture, GridView<double> field, DistanceScale scale) {
  const Size cells = size_of(field);
  const Size size = picture.size();
  const double width = std::max(1.0, std::sqrt(static_cast<double>(size.cells())) / 1100);
  const double zoom = std::min(picture.scale_x(), picture.scale_y());
  std::vector<Lean> columns(size.width);
  for (std::int32_t x = 0; x < size.width; ++x)
    columns[x] = lean_of(x, picture.scale_x(), cells.width);
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    for (std::int32_t y = begin; y < end; ++y) {
      const Lean row = lean_of(y, picture.scale_y(), cells.height);
      const std::span<Colour> pixels = picture.row(y);
      for (std::int32_t x = 0; x < size.width; ++x) {
        const double cover = ring_cover(field, columns[x], row, scale.ring, zoom, width);
        if (cover == 0) continue;
        // Light rings on the dark end of the scale, and dark ones on the light end.
        const bool dark = field(row.cell, columns[x].cell) < 0.6 * scale.farthest;
        pixels[x] = dark ? mix(pixels[x], {255, 255, 255}, 0.5 * cover)
                         : mix(pixels[x], wall_colour, 0.45 * cover);
      }
    }
  });
}

}  // namespace

DistanceScale distance_scale(GridView<double> distances) {
  const double farthest = extent_of(distances).most;
  const double finest = farthest / most_rings;
  if (!std::isnormal(finest)) return {farthest, 0};
  const double decade = std::pow(10, std::floor(std::log10(finest)));
  for (const double round : {1, 2, 5}) {
    if (round * decade >= finest) return {farthest, round * decade};
  }
  return {farthest, 10 * decade};
}

Picture distance_picture(const Map& map, GridView<double> distances) {
  const DistanceScale scale = distance_scale(distances);
  Picture picture = paint(map, distances, [&](double distance) {
    if (distance == infinity) return unreached_colour;
    return viridis(distance > 0 ? distance / scale.farthest : 0);
  });
  if (scale.ring > 0) draw_rings(picture, distances, scale);
  return picture;
}

}  // namespace wayfield::maps
