// Bresenham's cells from a fixed-point offset instead of an error term, so that a step has no
// branch and depends on the one before through a single addition.

#include "lines/fixed_line.hpp"

namespace wayfield {
namespace {

template <class T>
[[gnu::flatten]] void draw_lines(Band& band, const Canvas<T> canvas) {
  for_each_fixed_line(band, [canvas](const FixedLine line) {
    const std::ptrdiff_t major = 1 + ((canvas.cells.stride(0) - 1) & -line.steep);
    const std::ptrdiff_t minor = canvas.cells.stride(0) + 1 - major;
    std::ptrdiff_t cell = line.along * major + line.across * minor;
    const std::ptrdiff_t end = cell + line.count * major;
    for (std::int64_t offset = line.offset; cell != end; cell += major, offset += line.slope) {
      canvas.cells.data_handle()[cell + (offset >> FixedLine::point) * minor] = canvas.ink;
    }
  });
}

}  // namespace

void paint_bresenham_fixed(Band& band, const AnyCanvas& canvas) {
  std::visit([&](auto typed) { draw_lines(band, typed); }, canvas);
}

}  // namespace wayfield
