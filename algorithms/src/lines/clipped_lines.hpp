#pragma once

#include <cstdint>

#include "lines/band.hpp"
#include "wayfield/cell_line.hpp"

namespace wayfield {

/// Over this many steps, rounding cannot move a cell of a line that is followed in floating or
/// fixed point. Longer lines are drawn in slices, each from an exact start.
inline constexpr std::int32_t exact_steps = 1 << 14;

/// Calls `draw(slice)` for the part of the line that is in the box.
template <class Draw>
[[gnu::always_inline]] inline void for_each_slice(const CellLine& line, Box box, Draw draw) {
  const CellLine inside = line.clipped(box);
  for (std::uint64_t begin = 0; begin < inside.count; begin += exact_steps) {
    draw(inside.slice(begin, begin + exact_steps));
  }
}

/// Calls `draw(slice, canvas)` for all of the band's lines, counted from its corner, with a canvas
/// of a known type.
template <CellLine (*Rule)(Cell, Cell) = bresenham_line, class Draw>
void draw_on_canvas(Band& band, const AnyCanvas& canvas, Draw draw) {
  const auto draw_all = [&](const auto typed) {
    const Box box = band.box;
    for (auto segments = band.next_whole(); !segments.empty(); segments = band.next_whole()) {
      for (const auto [from, to] : segments) {
        for_each_slice(Rule(from, to), box, [&](CellLine slice) {
          slice.first = slice.first - box.first;
          draw(slice, typed);
        });
      }
    }
  };
  std::visit(draw_all, canvas);
}

}  // namespace wayfield
