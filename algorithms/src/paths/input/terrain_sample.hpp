#pragma once

#include "wayfield/cost_view.hpp"

namespace wayfield {

/// What a few hundred scattered 2x2 blocks say of a map. It steers tuning, never an answer.
struct TerrainSample {
  /// The lower quartile of the positive costs, since routes keep to cheap terrain; 1 if none was
  /// seen.
  double cheap_cost = 1;
  /// Of the open cells, the share that start a block without walls: 0 in a maze, 1 in the open.
  double openness = 1;
  /// The mean of |a - b| / (a + b) over neighbours that cost a and b: near 0 on smooth terrain.
  double roughness = 0;
};

[[nodiscard]] TerrainSample sample_terrain(const CostView& costs);

/// In a few scattered windows, the share of open cells that the middle reaches without leaving the
/// window. Walls that force long detours, as in a maze of any width, make it low.
[[nodiscard]] double sample_connectedness(const CostView& costs);

}  // namespace wayfield
