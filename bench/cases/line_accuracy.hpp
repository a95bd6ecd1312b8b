#pragma once

#include <functional>
#include <span>

#include "harness/problem.hpp"
#include "wayfield/grid.hpp"
#include "wayfield/segment.hpp"

namespace wayfield::bench {

using DrawOne = std::function<void(const RealSegment& segment, Grid<std::uint8_t>& canvas)>;

/// Draws the first hundred segments, each alone, and gives in cells:
/// - `mean_distance`, `max_distance`: from the true line to the centre of the ink at each step;
/// - `coverage_error`: the ink that differs from exact area coverage, for each unit of length.
///   The exact line is 1 wide and reaches half a cell past each end.
[[nodiscard]] Metrics measure_accuracy(std::span<const RealSegment> segments, const DrawOne& draw);

}  // namespace wayfield::bench
