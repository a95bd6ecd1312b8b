#pragma once

#include <cstdint>

#include "lines/band.hpp"
#include "wayfield/cell_line.hpp"

namespace wayfield {

/// Negative if an end of the segment is outside the box. One test of this is easier to predict
/// than eight comparisons.
[[nodiscard]] inline std::int64_t clearance(Segment segment, Box box) {
  const auto of = [&](Cell cell) {
    return (std::int64_t{cell.x} - box.first.x) | (std::int64_t{box.last.x} - cell.x) |
           (std::int64_t{cell.y} - box.first.y) | (std::int64_t{box.last.y} - cell.y);
  };
  return of(segment.from) | of(segment.to);
}

/// Over this many steps, rounding cannot move a cell of a line that is followed in floating or
/// fixed point. Longer lines are drawn in slices, each from an exact start.
inline constexpr std::uint64_t exact_steps = 1 << 14;

/// Calls `draw(line)` for the band's lines, clipped to it, in slices of at most `exact_steps`.
template <CellLine (*Rule)(Cell, Cell) = bresenham_line, class Draw>
[[gnu::always_inline]] inline void for_each_line(Band& band, Draw draw) {
  const Box box = band.box;
  for (auto segments = band.next_whole(); !segments.empty(); segments = band.next_whole()) {
    for (const Segment segment : segments) {
      const CellLine line = Rule(segment.from, segment.to);
      if (clearance(segment, box) >= 0 && line.count <= exact_steps) {
        draw(line);
        continue;
      }
      const CellLine inside = line.clipped(box);
      for (std::uint64_t begin = 0; begin < inside.count; begin += exact_steps) {
        draw(inside.slice(begin, begin + exact_steps));
      }
    }
  }
}

/// The same for `draw(line, canvas)`, with a canvas of a known type.
template <CellLine (*Rule)(Cell, Cell) = bresenham_line, class Draw>
void draw_clipped(Band& band, const AnyCanvas& canvas, Draw draw) {
  std::visit(
      [&](const auto cells) {
        for_each_line<Rule>(band, [cells, draw](const CellLine& line) { draw(line, cells); });
      },
      canvas);
}

}  // namespace wayfield
