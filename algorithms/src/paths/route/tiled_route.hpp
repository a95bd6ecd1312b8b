#pragma once

#include <memory>
#include <vector>

#include "paths/route/problem.hpp"
#include "paths/sweeps/flat_kernel.hpp"
#include "paths/tiled/tile_states.hpp"

namespace wayfield {

/// A* over tiles, each settled by the vector sweeps of `delta-tiled`. Only visited tiles have
/// distances, in blocks that the next search reuses.
class TiledRouteSearch {
 public:
  explicit TiledRouteSearch(const RouteMap& map);

  [[nodiscard]] std::optional<Route> find(const RouteProblem& problem);

 private:
  static constexpr int side = 32;
  using Block = std::array<double, std::size_t{side} * side>;

  struct Candidate {
    /// The cost by way of the tile; and then, as free terrain ties, how far the goal is from it.
    std::pair<double, std::int64_t> estimate;
    WokenTile woken;
  };

  double search(const RouteProblem& problem);
  double* block_of(Cell tile);
  [[nodiscard]] double distance_at(Cell cell) const;

  const RouteMap& map_;
  FlatTerrain terrain_;
  Tiling tiling_;
  TileStates states_;
  std::unique_ptr<TileKernel> kernel_;
  MinHeap<Candidate, &Candidate::estimate> frontier_;
  std::vector<Cell> touched_;
  std::vector<double*> block_table_;
  std::vector<std::unique_ptr<Block>> blocks_;
  std::size_t blocks_in_use_ = 0;
};

}  // namespace wayfield
