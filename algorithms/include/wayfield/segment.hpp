#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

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

/// Whether the point is finite and its cell has 32-bit coordinates.
[[nodiscard]] constexpr bool in_range(Point point) {
  constexpr double least = -0x1p31 - 0.5;
  constexpr double beyond = 0x1p31 - 0.5;
  return point.x >= least && point.x < beyond && point.y >= least && point.y < beyond;
}

/// The cell that holds `point`; halves go to the larger coordinate. Throws InputError unless the
/// point is `in_range`.
[[nodiscard]] Cell nearest_cell(Point point);

[[nodiscard]] constexpr Point centre_of(Cell cell) {
  return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

namespace detail {

[[noreturn]] void refuse_point(Point point);

/// Calls `visit` on each element until it returns false. One that returns nothing never stops.
template <class Line, class Visit>
constexpr bool visit_each(const Line& line, Visit& visit) {
  for (const auto element : line) {
    if constexpr (std::is_void_v<decltype(visit(element))>) {
      visit(element);
    } else if (!visit(element)) {
      return false;
    }
  }
  return true;
}

}  // namespace detail
}  // namespace wayfield
