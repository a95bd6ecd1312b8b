// Bresenham's cells from a fixed-point offset instead of an error term, so that a step has no
// branch and depends on the one before through a single addition.

#include "lines/clipped_lines.hpp"
#include "lines/fixed_line.hpp"

namespace wayfield {

void paint_bresenham_fixed(Band& band, const AnyCanvas& canvas) {
  draw_clipped(band, canvas, [](const CellLine& line, auto cells) {
    const std::ptrdiff_t major = cells.offset(line.major);
    const std::ptrdiff_t minor = cells.offset(line.minor);
    auto* first = cells.at(line.first);
    auto [offset, slope] = FixedLine(line);
    std::ptrdiff_t along = 0;
    for (std::uint64_t left = line.count; left > 0; --left, along += major, offset += slope) {
      first[along + (offset >> FixedLine::fraction_bits) * minor] = cells.ink;
    }
  });
}

}  // namespace wayfield
