#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "wayfield/control.hpp"
#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"
#include "wayfield/seeds.hpp"
#include "wayfield/variant.hpp"

namespace wayfield {

/// The work that a call did. A variant leaves at 0 what it does not have.
struct WorkCounters {
  /// Steps tried, from one cell to a neighbour.
  std::uint64_t relaxations = 0;
  /// Buckets or rings that held work.
  std::uint64_t buckets = 0;
  std::uint64_t tile_visits = 0;
  /// The longest chain of tile visits in which each had to wait for the one before.
  std::uint64_t tile_span = 0;
};

struct DistanceOptions {
  Rule rule{};
  /// Cells further than this are out of reach.
  double max_cost = infinity;
  std::string algorithm = "auto";
  /// The bucket width of the delta-stepping variants; 0 lets them choose.
  double delta = 0;
  /// The side of a tile of `delta-tiled`, in cells; 0 lets it choose.
  int tile = 0;
  Control control{};
  /// Filled in if given. The counts fall out of the tally kept for progress, at no further cost.
  WorkCounters* counters = nullptr;
};

[[nodiscard]] std::span<const Variant> distance_variants();

/// Writes each cell's least cost from any source, that source's start value included. Walls and
/// cells out of reach get infinity. Every variant writes the same bits. Throws InputError, Declined
/// or Stopped.
void distance_field(const CostView& costs, const Seeds& seeds, GridRef<double> distances,
                    const DistanceOptions& options = {});

[[nodiscard]] Grid<double> distance_field(const CostView& costs, const Seeds& seeds,
                                          const DistanceOptions& options = {});

}  // namespace wayfield
