#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "wayfield/lines.hpp"

namespace wayfield::maps {

/// What `draw_lines` must leave on a blank canvas of bytes, made one line and one cell at a time.
[[nodiscard]] inline Grid<std::uint8_t> traced_picture(std::span<const RealSegment> segments,
                                                       Size canvas, std::string_view algorithm) {
  Grid<std::uint8_t> picture = Grid<std::uint8_t>::Zero(canvas.height, canvas.width);
  const TraceOptions options{std::string(algorithm), canvas};
  for (const RealSegment& segment : segments) {
    for (const auto [cell, weight] : trace_line(segment, options)) {
      std::uint8_t& ink = picture(cell.y, cell.x);
      ink = std::max(ink, static_cast<std::uint8_t>(std::floor(weight * 255 + 0.5)));
    }
  }
  return picture;
}

}  // namespace wayfield::maps
