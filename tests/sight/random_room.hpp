#pragma once

#include <array>
#include <cstdint>

#include "maps/generate/random.hpp"
#include "wayfield/sight.hpp"

namespace wayfield {

/// Walls at random, 1 for a wall, around an open viewer.
struct RandomRoom {
  RandomRoom(maps::Random& random, Size size, double density)
      : walls(size.height, size.width),
        viewer{random.below(size.width), random.below(size.height)} {
    for (std::uint8_t& cell : walls.reshaped()) cell = random.unit() < density ? 1 : 0;
    walls(viewer.y, viewer.x) = 0;
  }

  [[nodiscard]] SightMap map() const { return SightMap(CostView(walls, 1)); }

  Grid<std::uint8_t> walls;
  Cell viewer;
};

/// Each of the 16 mixes of options in turn.
inline SightRule nth_rule(int index, double radius) {
  return {(index & 8) != 0 ? radius : infinity, (index & 1) != 0, (index & 2) != 0,
          (index & 4) != 0};
}

}  // namespace wayfield
