// Delta-stepping over tiles. A tile waits under the least distance that a neighbour has offered it.
// A visit settles the whole tile by vector sweeps, and wakes the neighbours whose common border it
// lowered. Any order of visits ends at the same distances; a good order needs fewer of them.
#pragma once

#include <atomic>
#include <vector>

#include "paths/field/problem.hpp"
#include "paths/tiled/tile_states.hpp"

namespace wayfield {

class TileSearch {
 public:
  TileSearch(const FieldProblem& problem, int side, double delta);

  /// Call once for each worker below `problem.threads`, in any order or at once.
  void work(int worker);

  /// Afterwards: marks the tiles that were never reached, and sums up.
  WorkCounters finish();

 private:
  [[nodiscard]] std::span<const Cell> sources_in(Cell tile) const;
  void plan_prefetch(TileVisit& visit, std::optional<Cell> upcoming) const;
  void visit_tiles(int worker);

  const FieldProblem& problem_;
  TileGround ground_;
  Tiling tiling_;
  TileStates states_;
  TileQueues queues_;
  double delta_;
  /// Sorted by tile.
  std::vector<Cell> sources_;
  std::vector<std::size_t> first_source_;
  std::vector<WorkCounters> work_;
};

}  // namespace wayfield
