// Bresenham's algorithm as in the textbook: an integer error term says when to step along the
// shorter axis. The loop itself is `CellLine::Iterator`.

#include "lines/clipped_lines.hpp"

namespace wayfield {
namespace {

template <class T>
struct ErrorTermPen {
  Canvas<T> canvas;

  static CellLine prepare(const CellLine& line) { return line; }

  void draw(const CellLine& line) const {
    for (const Cell cell : line) *canvas.at(cell) = canvas.ink;
  }
};

}  // namespace

void paint_bresenham(Band& band, const AnyCanvas& canvas) {
  draw_on_canvas<ErrorTermPen>(band, canvas);
}

}  // namespace wayfield
