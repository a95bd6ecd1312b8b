// The tile kernel for flat terrain: one layer of costs, and 4 or 8 moves.
#pragma once

#include <memory>

#include "paths/input/survey.hpp"
#include "paths/tiled/kernel.hpp"
#include "wayfield/rule.hpp"

namespace wayfield {

/// What all tiles of one search share.
struct FlatTerrain {
  const CostView& costs;
  const Survey& survey;
  Rule rule;
  double max_cost = infinity;
  StartSurvey starts{};
};

/// The kernel for this processor, and tiles of 16, 32 or 64 cells a side. `terrain` must outlive
/// it.
[[nodiscard]] std::unique_ptr<TileKernel> make_flat_kernel(const FlatTerrain& terrain, int side);

}  // namespace wayfield
