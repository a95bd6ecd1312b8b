#pragma once

#include <functional>

#include "maps/model/map.hpp"
#include "maps/model/raster.hpp"

namespace wayfield::maps {

/// Writes the costs of `count` cells from `first` rightward, as `CostView::read_row` does.
/// It is called from several threads, and may be asked for a cell more than once.
using CostReader = std::function<void(Cell first, std::int32_t count, double* costs)>;

/// A map of these costs, in the narrowest type that holds them exactly.
[[nodiscard]] Map narrowest_map(Size size, const CostReader& read);

/// The same for cells that are costs already; they are kept if no narrower type holds them.
[[nodiscard]] Map narrowest_map(Raster raster);

/// The same costs in real cells with infinity for walls, which needs no wall value.
[[nodiscard]] Map with_infinite_walls(const CostView& costs);

}  // namespace wayfield::maps
