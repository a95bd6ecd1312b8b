#include "wayfield/lines.hpp"

#include <cmath>
#include <limits>

#include "grid/catalogue.hpp"
#include "lines/band.hpp"

namespace wayfield {
namespace {

/// Bit planes repay the pass that paints them once there is a step for this many cells.
constexpr double cells_per_step_for_bits = 16;

void paint_auto(Band& band, const AnyCanvas& canvas) {
  const auto cells = static_cast<double>(band.box.size().cells());
  const bool dense = band.steps * cells_per_step_for_bits > cells + 1e4;
  (dense ? paint_bresenham_bits : paint_bresenham_fixed)(band, canvas);
}

struct Rasterizer {
  std::string_view rule;
  Painter painter;
};

const Catalogue<Rasterizer>& catalogue() {
  static const Catalogue<Rasterizer> rows{
      {{"auto", "the fastest Bresenham for this batch", true},
       {"bresenham", {paint_auto, 0.3, true}}},
      {{"bresenham", "an integer error term, as in the textbook", true},
       {"bresenham", {paint_bresenham, 2}}},
      {{"bresenham-fixed", "the same cells in fixed point, without branches", true},
       {"bresenham", {paint_bresenham_fixed, 1}}},
      {{"bresenham-bits", "the same cells, a vector of steps at a time on bit planes", true},
       {"bresenham", {paint_bresenham_bits, 0.3, true}}},
      {{"dda", "the true line rounded at each step, in floating point", true},
       {"dda", {paint_dda, 1.5}}},
      {{"wu", "antialiased: two weighted cells a step, from real end points", true},
       {"wu", {paint_wu, 4}}},
  };
  return rows;
}

template <class T>
T checked_ink(std::optional<double> ink) {
  if constexpr (std::is_integral_v<T>) {
    if (!ink) return 255;
    if (!(*ink >= 0 && *ink <= 255) || *ink != std::floor(*ink)) {
      throw InputError("the ink on a canvas of bytes must be a whole number from 0 to 255");
    }
  } else if (ink && !(std::abs(*ink) <= std::numeric_limits<T>::max())) {
    throw InputError("the ink on a canvas of floats must be a finite float");
  }
  return static_cast<T>(ink.value_or(1));
}

template <class T>
void draw(AnySegments segments, GridRef<T>& cells, const DrawOptions& options) {
  const Rasterizer& rasterizer = catalogue().find(options.algorithm);
  const Canvas<T> canvas{span_of(cells), checked_ink<T>(options.ink)};
  draw_in_bands(rasterizer.painter, segments, canvas, size_of(cells), options.control);
}

void check_length(std::int64_t steps) {
  if (steps <= max_traced_steps) return;
  throw InputError("a line of " + std::to_string(steps) + " steps is past the limit of " +
                   std::to_string(max_traced_steps) + "; clip it to a canvas");
}

}  // namespace

std::span<const Variant> line_variants() { return catalogue().variants(); }

std::string_view line_rule(std::string_view algorithm) { return catalogue().find(algorithm).rule; }

std::vector<WeightedCell> trace_line(const RealSegment& segment, const TraceOptions& options) {
  const std::string_view rule = line_rule(options.algorithm);
  std::vector<WeightedCell> cells;
  if (rule == "wu") {
    WuLine line = wu_line(segment.from, segment.to);
    if (options.canvas) line = line.clipped(*options.canvas);
    check_length(line.steps());
    cells.reserve(2 * line.steps());
    line.for_each([&](WeightedCell cell) { cells.push_back(cell); });
    return cells;
  }
  CellLine line = (rule == "dda" ? dda_line : bresenham_line)(nearest_cell(segment.from),
                                                              nearest_cell(segment.to));
  if (options.canvas) line = line.clipped(*options.canvas);
  check_length(static_cast<std::int64_t>(line.size()));
  cells.reserve(line.size());
  line.for_each([&](Cell cell) { cells.push_back({cell}); });
  return cells;
}

void draw_lines(std::span<const Segment> segments, GridRef<std::uint8_t> canvas,
                const DrawOptions& options) {
  draw<std::uint8_t>(segments, canvas, options);
}

void draw_lines(std::span<const Segment> segments, GridRef<float> canvas,
                const DrawOptions& options) {
  draw<float>(segments, canvas, options);
}

void draw_lines(std::span<const RealSegment> segments, GridRef<std::uint8_t> canvas,
                const DrawOptions& options) {
  draw<std::uint8_t>(segments, canvas, options);
}

void draw_lines(std::span<const RealSegment> segments, GridRef<float> canvas,
                const DrawOptions& options) {
  draw<float>(segments, canvas, options);
}

}  // namespace wayfield
