#include "maps/model/georeference.hpp"

#include <algorithm>
#include <cmath>

namespace wayfield::maps {

double Georeference::cell_width() const { return std::hypot(transform[1], transform[4]); }

double Georeference::cell_height() const { return std::hypot(transform[2], transform[5]); }

bool Georeference::sheared() const {
  const double dot = transform[1] * transform[2] + transform[4] * transform[5];
  return std::abs(dot) > 1e-9 * cell_width() * cell_height();
}

Point Georeference::centre_of(Cell cell) const {
  const double column = cell.x + 0.5;
  const double row = cell.y + 0.5;
  return {transform[0] + column * transform[1] + row * transform[2],
          transform[3] + column * transform[4] + row * transform[5]};
}

std::optional<Cell> Georeference::cell_at(Point point, Size size) const {
  const double dx = point.x - transform[0];
  const double dy = point.y - transform[3];
  const double area = transform[1] * transform[5] - transform[2] * transform[4];
  // A point on an edge belongs to the later cell, even where rounding puts it a hair before.
  constexpr double hair = 1e-9;
  const double column = (dx * transform[5] - dy * transform[2]) / area + hair;
  const double row =
      (dy * transform[1] - dx * transform[4]) / area + (counts_upward ? -hair : hair);
  if (column >= 0 && column < size.width && row >= 0 && row < size.height) {
    return Cell{static_cast<std::int32_t>(column), static_cast<std::int32_t>(row)};
  }
  return std::nullopt;
}

bool Georeference::aligned_with(const Georeference& other, Size size) const {
  // Text headers round their figures, so two copies of one grid differ by a sliver of a cell.
  const double sliver = 0.01 * std::min(cell_width(), cell_height());
  const std::array<Cell, 3> corners{{{0, 0}, {size.width, 0}, {0, size.height}}};
  return std::ranges::all_of(corners, [&](Cell corner) {
    const Point ours = centre_of(corner);
    const Point theirs = other.centre_of(corner);
    return std::hypot(ours.x - theirs.x, ours.y - theirs.y) <= sliver;
  });
}

}  // namespace wayfield::maps
