#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wayfield/cell_line.hpp"
#include "wayfield/control.hpp"
#include "wayfield/grid.hpp"
#include "wayfield/segment.hpp"
#include "wayfield/variant.hpp"
#include "wayfield/wu_line.hpp"

namespace wayfield {

/// `auto` and every variant whose name starts with `bresenham` draw the same cells. All but `wu`
/// move real end points to their `nearest_cell`.
[[nodiscard]] std::span<const Variant> line_variants();

/// The rule that a variant follows: "bresenham", "dda" or "wu". Only Wu's weights are not all 1.
[[nodiscard]] std::string_view line_rule(std::string_view algorithm);

struct TraceOptions {
  std::string algorithm = "auto";
  /// Leaves out the cells that are off a canvas of this size.
  std::optional<Size> canvas{};
};

/// The longest line that `trace_line` lists, in steps after clipping.
inline constexpr std::int64_t max_traced_steps = std::int64_t{1} << 24;

/// One line's cells, from its start, under the rule of a variant chosen at run time. Throws
/// InputError.
[[nodiscard]] std::vector<WeightedCell> trace_line(const RealSegment& segment,
                                                   const TraceOptions& options = {});

struct DrawOptions {
  std::string algorithm = "auto";
  /// The value of a fully covered cell. Without one it is 255 on bytes and 1 on floats.
  std::optional<double> ink{};
  Control control{};
};

/// Draws all the segments, clipped to the canvas. A cell on a line is set to the ink; under `wu` it
/// is raised to the ink times its weight. So the picture depends on neither the order of the
/// segments nor the threads. Throws InputError, before anything is drawn, or Stopped.
void draw_lines(std::span<const Segment> segments, GridRef<std::uint8_t> canvas,
                const DrawOptions& options = {});
void draw_lines(std::span<const Segment> segments, GridRef<float> canvas,
                const DrawOptions& options = {});
void draw_lines(std::span<const RealSegment> segments, GridRef<std::uint8_t> canvas,
                const DrawOptions& options = {});
void draw_lines(std::span<const RealSegment> segments, GridRef<float> canvas,
                const DrawOptions& options = {});

}  // namespace wayfield
