#pragma once

#include "wayfield/cost_view.hpp"

namespace wayfield::maps {

/// Where a race starts: the cell of the largest open region (by 4 moves) that is nearest to
/// `near`. Throws InputError if the map is all walls.
[[nodiscard]] Cell open_cell_near(const CostView& costs, Cell near);

/// The `open_cell_near` the middle of the left edge.
[[nodiscard]] Cell default_source(const CostView& costs);

}  // namespace wayfield::maps
