// Bresenham's cells from a fixed-point offset instead of an error term, so that a step has no
// branch and depends on the one before through a single addition.

#include "lines/clipped_lines.hpp"
#include "lines/fixed_line.hpp"

namespace wayfield {
namespace {

template <class T>
struct FixedPointPen {
  Canvas<T> canvas;

  struct Stroke {
    Walk<T> walk;
    FixedLine fixed;
  };

  [[nodiscard]] Stroke prepare(const CellLine& line) const {
    return {walk_of(line, canvas), fixed_line(line)};
  }

  void draw(const Stroke stroke) const {
    const auto [first, major, minor, count] = stroke.walk;
    auto [offset, slope] = stroke.fixed;
    for (std::ptrdiff_t step = 0; step < count; ++step, offset += slope) {
      first[step * major + (offset >> FixedLine::fraction_bits) * minor] = canvas.ink;
    }
  }
};

}  // namespace

void paint_bresenham_fixed(Band& band, const AnyCanvas& canvas) {
  draw_on_canvas<FixedPointPen>(band, canvas);
}

}  // namespace wayfield
