// Zero costs nothing to cross, but in an occupancy grid it stands for ordinary open ground.
#pragma once

#include <cstdint>
#include <vector>

#include "wayfield/cost_view.hpp"

namespace wayfield::maps {

/// What a user has said of a grid's walls.
struct NamedWalls {
  std::vector<double> values{};
  /// All other values are costs, whatever they look like.
  bool rest_are_costs = false;

  [[nodiscard]] bool given() const { return rest_are_costs || !values.empty(); }

  /// With each value as `cells` would store it.
  [[nodiscard]] NamedWalls as_stored_in(const CostView& cells) const;
};

struct Occupancy {
  enum class Kind : std::uint8_t {
    costs,
    /// The named walls leave only zeros, which cost 1.
    open_zeros,
    /// Zeros and `other`, which may be a wall or a cost.
    ambiguous,
  };

  Kind kind = Kind::costs;
  /// Infinity if there is nothing beside the zeros but walls that the user has not named.
  double other = infinity;
};

/// A grid of 0 and one other value is ambiguous, unless it holds a wall that is named or spelled
/// out as infinity. Negative walls, NaN and the view's own wall value settle nothing, since they
/// mark unknown cells.
[[nodiscard]] Occupancy occupancy_of(const CostView& cells, const NamedWalls& walls);

}  // namespace wayfield::maps
