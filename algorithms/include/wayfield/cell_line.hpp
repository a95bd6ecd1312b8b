#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <ranges>

#include "wayfield/segment.hpp"

namespace wayfield {

/// A line of one cell a step, as a lazy range: see `bresenham_line` and `dda_line`.
///
/// Step i lies i cells along the longer axis and (error + i * rise) / run cells along the shorter.
/// With 32-bit end points that sum fits in 64 unsigned bits, so all of it is exact.
struct CellLine : std::ranges::view_interface<CellLine> {
  Cell first;
  /// Unit steps along the longer and the shorter axis.
  Cell major;
  Cell minor;
  std::uint64_t count = 0;
  std::uint64_t rise = 0;
  std::uint64_t run = 1;
  /// Less than `run`.
  std::uint64_t error = 0;

  class Iterator;
  [[nodiscard]] constexpr Iterator begin() const;
  [[nodiscard]] static constexpr std::default_sentinel_t end() { return {}; }
  [[nodiscard]] constexpr std::uint64_t size() const { return count; }

  /// Calls `visit(cell)` from the start on, and stops if it returns false. True if it never did.
  template <class Visit>
  constexpr bool for_each(Visit visit) const {
    return detail::visit_each(*this, visit);
  }

  /// The steps from `begin` up to but not including `end`, in constant time.
  [[nodiscard]] constexpr CellLine slice(std::uint64_t begin, std::uint64_t end) const {
    CellLine part = *this;
    end = std::min(end, count);
    part.count = end - std::min(begin, end);
    if (begin == 0 || part.count == 0) return part;
    const std::uint64_t sum = error + begin * rise;
    part.first = moved(moved(first, major, begin), minor, sum / run);
    part.error = sum % run;
    return part;
  }

  /// The line's cells that are in `box`, in constant time.
  [[nodiscard]] constexpr CellLine clipped(Box box) const {
    const auto [begin, end] = steps_within(box, major);
    const auto [lowest, beyond] = steps_within(box, minor);
    return slice(std::max(begin, first_step_at(lowest)), std::min(end, first_step_at(beyond)));
  }

 private:
  /// Wraps around, because the step after the last may be past the range of a coordinate.
  static constexpr Cell moved(Cell cell, Cell unit, std::uint64_t steps) {
    return {static_cast<std::int32_t>(cell.x + unit.x * steps),
            static_cast<std::int32_t>(cell.y + unit.y * steps)};
  }

  struct Steps {
    std::uint64_t begin;
    std::uint64_t end;
  };

  /// How many moves by `unit` take the first cell into the box's span on that axis, and out again.
  [[nodiscard]] constexpr Steps steps_within(Box box, Cell unit) const {
    if (box.last.x < box.first.x || box.last.y < box.first.y) return {0, 0};
    const auto moves_to = [&](Cell corner) {
      return (std::int64_t{corner.x} - first.x) * unit.x +
             (std::int64_t{corner.y} - first.y) * unit.y;
    };
    const std::int64_t one = moves_to(box.first);
    const std::int64_t other = moves_to(box.last);
    return {static_cast<std::uint64_t>(std::max<std::int64_t>(std::min(one, other), 0)),
            static_cast<std::uint64_t>(std::max<std::int64_t>(std::max(one, other) + 1, 0))};
  }

  /// The first step that is `offset` or more cells along the shorter axis.
  [[nodiscard]] constexpr std::uint64_t first_step_at(std::uint64_t offset) const {
    if (offset == 0) return 0;
    if (offset > rise) return count;
    return (offset * run - error + rise - 1) / rise;
  }
};

/// Bresenham's algorithm (IBM Systems Journal, 1965).
class CellLine::Iterator {
 public:
  using value_type = Cell;
  using difference_type = std::int64_t;

  Iterator() = default;
  constexpr explicit Iterator(const CellLine& line) : rest_(line) {}

  constexpr Cell operator*() const { return rest_.first; }

  constexpr Iterator& operator++() {
    --rest_.count;
    rest_.first = moved(rest_.first, rest_.major, 1);
    rest_.error += rest_.rise;
    if (rest_.error >= rest_.run) {
      rest_.error -= rest_.run;
      rest_.first = moved(rest_.first, rest_.minor, 1);
    }
    return *this;
  }
  constexpr Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }

  constexpr bool operator==(const Iterator& other) const {
    return rest_.count == other.rest_.count;
  }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_.count == 0; }

 private:
  CellLine rest_;
};

constexpr CellLine::Iterator CellLine::begin() const { return Iterator(*this); }

/// With n steps along the longer axis and m along the shorter, step i is
/// floor((2 i m + n - 1) / 2n) along the shorter: ties stay on the start's side.
[[nodiscard]] constexpr CellLine bresenham_line(Cell from, Cell to) {
  const std::int64_t dx = std::int64_t{to.x} - from.x;
  const std::int64_t dy = std::int64_t{to.y} - from.y;
  // Arithmetic rather than branches, which would miss on every other line of a random batch.
  const std::int32_t sign_x = 1 - 2 * static_cast<std::int32_t>(dx < 0);
  const std::int32_t sign_y = 1 - 2 * static_cast<std::int32_t>(dy < 0);
  const std::int64_t width = dx * sign_x;
  const std::int64_t height = dy * sign_y;
  const auto steep = static_cast<std::int32_t>(height > width);
  CellLine line;
  line.first = from;
  line.major = {sign_x * (1 - steep), sign_y * steep};
  line.minor = {sign_x * steep, sign_y * (1 - steep)};
  line.count = std::max(width, height) + 1;
  line.rise = width + height + 1 - line.count;
  line.run = std::max<std::uint64_t>(line.count - 1, 1);
  line.error = (line.run - 1) / 2;
  return line;
}

/// The true line rounded at each step, halves toward the larger coordinate. It has the same cells
/// in both directions.
[[nodiscard]] constexpr CellLine dda_line(Cell from, Cell to) {
  CellLine line = bresenham_line(from, to);
  if (line.minor.x + line.minor.y > 0) line.error = line.run / 2;
  return line;
}

}  // namespace wayfield
