// The digital differential analyser: round the true line at each step, in floating point. Each
// position is a product rather than a running sum, so nothing drifts. Adding a half to the error
// term keeps positions at least 2^-33 from a whole number, well clear of their rounding error.

#include "lines/clipped_lines.hpp"

namespace wayfield {

void paint_dda(Band& band, const AnyCanvas& canvas) {
  draw_on_canvas<dda_line>(band, canvas, [](const CellLine& line, auto band_canvas) {
    const auto [cells, ink] = band_canvas;
    const auto run = static_cast<double>(line.run);
    const double start = (static_cast<double>(line.error) + 0.5) / run;
    const double slope = static_cast<double>(line.rise) / run;
    const std::ptrdiff_t major = cells.offset(line.major);
    const std::ptrdiff_t minor = cells.offset(line.minor);
    auto* first = &cells[line.first];
    const auto count = static_cast<std::int32_t>(line.count);
    for (std::int32_t step = 0; step < count; ++step) {
      first[step * major + static_cast<std::ptrdiff_t>(start + step * slope) * minor] = ink;
    }
  });
}

}  // namespace wayfield
