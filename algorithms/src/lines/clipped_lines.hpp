#pragma once

#include <array>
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

/// A line's steps in a canvas's memory.
template <class T>
struct Walk {
  T* first;
  std::ptrdiff_t major;
  std::ptrdiff_t minor;
  std::ptrdiff_t count;
};

template <class T>
[[nodiscard]] Walk<T> walk_of(const CellLine& line, const Canvas<T>& canvas) {
  return {canvas.at(line.first), canvas.offset(line.major), canvas.offset(line.minor),
          static_cast<std::ptrdiff_t>(line.count)};
}

/// Clips the band's lines to it, in slices of at most `exact_steps`, and calls
/// `pen.draw(pen.prepare(line))` for each. Many are prepared before any is drawn: a drawing loop
/// ends on a mispredicted branch, which would otherwise wait for each line's divisions in turn.
template <CellLine (*Rule)(Cell, Cell) = bresenham_line, class Pen>
[[gnu::always_inline]] inline void draw_clipped(Band& band, const Pen pen) {
  const Box box = band.box;
  std::array<decltype(pen.prepare({})), 64> strokes;
  std::size_t count = 0;
  const auto flush = [&] {
    for (std::size_t i = 0; i < count; ++i) pen.draw(strokes[i]);
    count = 0;
  };
  for (auto segments = band.next_whole(); !segments.empty(); segments = band.next_whole()) {
    for (const Segment& segment : segments) {
      if (count == strokes.size()) flush();
      const CellLine line = Rule(segment.from, segment.to);
      if (clearance(segment, box) >= 0 && line.count <= exact_steps) {
        strokes[count++] = pen.prepare(line);
        continue;
      }
      const CellLine inside = line.clipped(box);
      for (std::uint64_t begin = 0; begin < inside.count; begin += exact_steps) {
        if (count == strokes.size()) flush();
        strokes[count++] = pen.prepare(inside.slice(begin, begin + exact_steps));
      }
    }
  }
  flush();
}

/// The same, with a `Pen<T>` that is made from the canvas.
template <template <class> class Pen, CellLine (*Rule)(Cell, Cell) = bresenham_line>
[[gnu::flatten]] void draw_on_canvas(Band& band, const AnyCanvas& canvas) {
  if (const auto* bytes = std::get_if<Canvas<std::uint8_t>>(&canvas)) {
    draw_clipped<Rule>(band, Pen<std::uint8_t>{*bytes});
  } else {
    draw_clipped<Rule>(band, Pen<float>{std::get<Canvas<float>>(canvas)});
  }
}

}  // namespace wayfield
