#include "maps/options/solver_options.hpp"

namespace wayfield::maps {

OptionTable<DistanceOptions> field_options() {
  static const std::vector<Option<DistanceOptions>> rows{
      {&DistanceOptions::delta,
       {"delta",
        "D",
        "The bucket width of delta and delta-tiled; 0 lets them choose",
        "0",
        {"delta", "delta-tiled"}}},
      {&DistanceOptions::tile,
       {"tile",
        "N",
        "The tile side of delta-tiled: 16, 32 or 64; 0 lets it choose",
        "0",
        {"delta-tiled"}}},
      {&DistanceOptions::max_cost, {"max_cost", "C", "Cells further than this are out of reach"}},
  };
  return rows;
}

OptionTable<SightRule> sight_options() {
  static const std::vector<Option<SightRule>> rows{
      {&SightRule::radius, {"radius", "R", "See no further than this, in cells"}},
      {&SightRule::light_walls, {"light_walls", "", "See the walls that end the view"}},
      {&SightRule::close_gaps,
       {"close_gaps", "", "Do not see between walls that touch at a corner"}},
      {&SightRule::symmetric, {"symmetric", "", "See only the cells that see the viewer"}},
  };
  return rows;
}

}  // namespace wayfield::maps
