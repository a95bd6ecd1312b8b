// The digital differential analyser: round the true line at each step, in floating point. Each
// position is a product rather than a running sum, so nothing drifts. Adding a half to the error
// term keeps positions at least 2^-33 from a whole number, well clear of their rounding error.

#include "lines/clipped_lines.hpp"

namespace wayfield {
namespace {

template <class T>
struct DdaPen {
  Canvas<T> canvas;

  struct Stroke {
    Walk<T> walk;
    double start;
    double slope;
  };

  [[nodiscard]] Stroke prepare(const CellLine& line) const {
    const auto run = static_cast<double>(line.run);
    return {walk_of(line, canvas), (static_cast<double>(line.error) + 0.5) / run,
            static_cast<double>(line.rise) / run};
  }

  void draw(const Stroke stroke) const {
    const auto [first, major, minor, count] = stroke.walk;
    for (std::int32_t step = 0; step < count; ++step) {
      const auto offset = static_cast<std::ptrdiff_t>(stroke.start + step * stroke.slope);
      first[step * major + offset * minor] = canvas.ink;
    }
  }
};

}  // namespace

void paint_dda(Band& band, const AnyCanvas& canvas) {
  draw_on_canvas<DdaPen, dda_line>(band, canvas);
}

}  // namespace wayfield
