// Bresenham's algorithm as in the textbook: an integer error term says when to step along the
// shorter axis. The loop itself is `CellLine::Iterator`.

#include "lines/clipped_lines.hpp"

namespace wayfield {

void paint_bresenham(Band& band, const AnyCanvas& canvas) {
  draw_on_canvas(band, canvas, [](const CellLine& line, auto band_canvas) {
    for (const Cell cell : line) band_canvas.cells[cell] = band_canvas.ink;
  });
}

}  // namespace wayfield
