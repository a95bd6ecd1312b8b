// Programs mark nodata with the extreme of a type, and often fail to declare it, or print it with
// too few digits.
#pragma once

#include "maps/model/raster.hpp"

namespace wayfield::maps {

/// Whether a cell holds the greatest float32 or float64, or netCDF's fill value.
[[nodiscard]] bool holds_fill_value(const CostView& cells);

/// Makes walls of such cells, of either sign, and of those that differ from the raster's nodata by
/// rounding alone.
void wall_off_fill_values(Raster& raster);

}  // namespace wayfield::maps
