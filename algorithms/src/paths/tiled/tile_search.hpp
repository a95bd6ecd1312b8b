// The scheduler of delta-stepping over tiles. A tile waits under the least distance that a seed or
// a neighbour has offered it. A visit has a kernel settle the whole tile, and wakes the neighbours
// whose common border it lowered.
#pragma once

#include <vector>

#include "grid/progress.hpp"
#include "paths/tiled/tile_states.hpp"
#include "wayfield/distance.hpp"

namespace wayfield {

class TileSearch {
 public:
  /// A worker may run `delta` ahead of another. Progress counts cells.
  TileSearch(Tiling tiling, const Seeds& seeds, Distances distances, int workers, double delta,
             Progress& progress);

  /// Call once for each worker, in any order or at once.
  void work(int worker, TileKernel& kernel);

  /// Afterwards: marks the tiles that were never reached, and sums up.
  WorkCounters finish();
  [[nodiscard]] std::uint64_t span() const { return states_.span(); }

 private:
  void sort_by_tile(const Seeds& seeds);
  [[nodiscard]] std::span<const Reached> seeds_in(Cell tile) const;
  void plan_prefetch(TileVisit& visit, std::optional<Cell> upcoming,
                     const TileKernel& kernel) const;

  Tiling tiling_;
  Distances distances_;
  Progress& progress_;
  TileStates states_;
  TileQueues queues_;
  double delta_;
  /// Sorted by tile.
  std::vector<Reached> seeds_;
  std::vector<std::size_t> first_seed_;
  std::vector<WorkCounters> work_;
};

}  // namespace wayfield
