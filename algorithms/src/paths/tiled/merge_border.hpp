#pragma once

#include "paths/tiled/tiling.hpp"

namespace wayfield {

struct MergedBorder {
  LineMask lowered;
  /// The least of the lowered distances, or infinity.
  double least;
};

/// Lowers the `known` distances along one side of a tile to those `offered`.
MergedBorder merge_border(double* known, const double* offered, int side);

}  // namespace wayfield
