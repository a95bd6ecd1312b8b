#pragma once

#include <algorithm>
#include <cstdint>

#include "bits/bit_plane.hpp"
#include "wayfield/sight.hpp"

namespace wayfield {

/// The quarter of a view whose lines share their longer axis and its direction.
struct Cone {
  /// The viewer, along that axis and across it.
  std::int64_t along;
  std::int64_t across;
  /// 1 or -1.
  std::int64_t direction;
  /// Where the window starts along the axis.
  std::int64_t first_along;
  /// How far the window extends from the viewer: ahead, and to either side.
  std::int64_t steps;
  std::int64_t least;
  std::int64_t most;
};

/// Bounds on the cells that were marked, counted from the viewer.
struct Extent {
  std::int64_t steps = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;

  void add(std::int64_t step, std::int64_t low, std::int64_t high) {
    steps = std::max(steps, step);
    least = std::min(least, low);
    most = std::max(most, high);
  }
};

/// Marks the cone's visible cells in `seen`, which starts at the window's corner. The radius is not
/// applied.
Extent sweep_cone(const Cone& cone, const SightRule& rule, const BitPlane& walls, BitPlane& seen);

}  // namespace wayfield
