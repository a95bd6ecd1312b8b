#pragma once

#include <algorithm>
#include <cstdint>

#include "wayfield/cell.hpp"

namespace wayfield {

/// A real position. Whole coordinates are the centres of cells.
struct Point {
  double x = 0;
  double y = 0;
};

struct Segment {
  Cell from;
  Cell to;
};

struct RealSegment {
  Point from;
  Point to;
};

struct WeightedCell {
  Cell cell;
  /// The share of the cell that the line covers, above 0 and at most 1.
  double weight = 1;

  friend bool operator==(const WeightedCell&, const WeightedCell&) = default;
};

/// The cells from `first` to `last`, both included: what a line is clipped to.
struct Box {
  Cell first;
  Cell last;

  constexpr Box(Cell upper_left, Cell lower_right) : first(upper_left), last(lower_right) {}
  constexpr Box(Size size) : last{std::max(size.width, 0) - 1, std::max(size.height, 0) - 1} {}

  [[nodiscard]] constexpr Size size() const { return {last.x - first.x + 1, last.y - first.y + 1}; }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.x >= first.x && cell.y >= first.y && cell.x <= last.x && cell.y <= last.y;
  }
};

/// The cell that holds `point`; halves go to the larger coordinate. Throws InputError for a
/// coordinate that is not finite or is past the range of 32-bit integers.
[[nodiscard]] Cell nearest_cell(Point point);

}  // namespace wayfield
