#include <algorithm>
#include <array>
#include <cmath>

#include "maps/inspect/field_extent.hpp"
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
double ring_cover(GridView<double> field, Lean x, Lean y, double per_ring, double scale,
                  double width) {
  const double here = field(y.cell, x.cell);
  if (here == infinity) return 0;
  const double beside = field(y.cell, x.neighbour);
  const double below = field(y.neighbour, x.cell);
  const double across = field(y.neighbour, x.neighbour);
  const double dx = beside == infinity ? 0 : beside - here;
  const double dy = below == infinity ? 0 : below - here;
  const double twist = std::max({beside, below, across}) == infinity ? 0 : across - here - dx - dy;

  const double rings = (here + dx * x.share + (dy + twist * x.share) * y.share) * per_ring;
  if (!(rings >= 0.5 && rings <= most_rings + 0.5)) return 0;
  const double slope_x = (dx + twist * y.share) * per_ring;
  const double slope_y = (dy + twist * x.share) * per_ring;

  const double past_ring = rings - static_cast<int>(rings);
  const double off_ring = std::min(past_ring, 1 - past_ring);
  const double reach = (width + 1) / 2;
  if (!(off_ring * scale < reach * (std::abs(slope_x) + std::abs(slope_y)))) return 0;
  return std::clamp(reach - off_ring * scale / std::hypot(slope_x, slope_y), 0.0, 1.0);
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
        const double cover = ring_cover(field, columns[x], row, 1 / scale.ring, zoom, width);
        if (cover == 0) continue;
        // Light rings on the dark end of the scale, and dark ones on the light end.
        const bool dark = field(row.cell, columns[x].cell) < 0.6 * scale.top;
        pixels[x] = dark ? mix(pixels[x], {255, 255, 255}, 0.5 * cover)
                         : mix(pixels[x], wall_colour, 0.45 * cover);
      }
    }
  });
}

/// A few expensive cells, such as a town in a resistance map, would leave all the rest in one
/// colour.
double top_of(GridView<double> field) {
  constexpr double share_shown = 0.98;
  constexpr Eigen::Index samples_a_side = 200;
  const Eigen::Index step_x = field.cols() / samples_a_side + 1;
  const Eigen::Index step_y = field.rows() / samples_a_side + 1;
  std::vector<double> sample;
  for (Eigen::Index y = 0; y < field.rows(); y += step_y) {
    for (Eigen::Index x = 0; x < field.cols(); x += step_x) {
      if (field(y, x) > 0 && field(y, x) < infinity) sample.push_back(field(y, x));
    }
  }
  const double farthest = extent_of(field).most;
  if (sample.empty()) return farthest;
  const auto high = sample.begin() + static_cast<std::ptrdiff_t>(share_shown * sample.size());
  std::ranges::nth_element(sample, high);
  return 1.5 * *high < farthest ? *high : farthest;
}

}  // namespace

DistanceScale distance_scale(GridView<double> distances) {
  const double top = top_of(distances);
  const double finest = top / most_rings;
  if (!std::isnormal(finest)) return {top, 0};
  const double decade = std::pow(10, std::floor(std::log10(finest)));
  for (const double round : {1, 2, 5}) {
    if (round * decade >= finest) return {top, round * decade};
  }
  return {top, 10 * decade};
}

Picture distance_picture(const Map& map, GridView<double> distances) {
  const DistanceScale scale = distance_scale(distances);
  std::array<Colour, 1024> colours;
  constexpr double last = colours.size() - 1;
  for (std::size_t i = 0; i < colours.size(); ++i) colours[i] = viridis(i / last);
  Picture picture = paint(map, distances, [&](double distance) {
    if (distance == infinity) return unreached_colour;
    const double share = distance > 0 ? std::min(distance / scale.top, 1.0) : 0;
    return colours[static_cast<int>(share * last)];
  });
  if (scale.ring > 0) draw_rings(picture, distances, scale);
  return picture;
}

}  // namespace wayfield::maps
