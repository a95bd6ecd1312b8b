#pragma once

#include "maps/model/map.hpp"
#include "maps/pictures/picture.hpp"

namespace wayfield::maps {

/// Walls in ink, and open terrain from white to ochre as it gets more expensive. No open cell is
/// darker than half, so the picture reads back with the same walls.
[[nodiscard]] Picture map_picture(const Map& map, Zoom zoom = Zoom::fit);

/// The colour scale of a distance picture.
struct DistanceScale {
  /// The distance at the yellow end: the greatest, unless a few cells lie far beyond the rest.
  double top = 0;
  /// The round cost between one ring and the next.
  double ring = 0;
};

[[nodiscard]] DistanceScale distance_scale(GridView<double> distances);

/// Distance in viridis, with rings of equal cost; ground out of reach is pale.
[[nodiscard]] Picture distance_picture(const Map& map, GridView<double> distances);

/// A colour for each label; a negative label is out of reach.
[[nodiscard]] Picture nearest_picture(const Map& map, GridView<std::int32_t> labels);

/// Lit where `counts`, a grid of any type, is above 0, and warmer where more viewers see the cell.
[[nodiscard]] Picture sight_picture(const Map& map, const CostView& counts);

/// Ink on white. `ink` is a grid of any type, in which `full` is a fully covered cell.
[[nodiscard]] Picture line_picture(const CostView& ink, double full = 1);

}  // namespace wayfield::maps
