#include "paths/route/tiled_route.hpp"

#include "paths/route/walk_back.hpp"

namespace wayfield {

TiledRouteSearch::TiledRouteSearch(const RouteMap& map)
    : map_(map),
      terrain_{map.costs, map.survey, map.rule},
      tiling_(map.costs.size(), side),
      states_(tiling_, TileStates::Reach::part),
      kernel_(make_flat_kernel(terrain_, side)),
      block_table_(tiling_.grid().cells()) {}

double* TiledRouteSearch::block_of(Cell tile) {
  double*& block = block_table_[tiling_.index_of(tile)];
  if (block != nullptr) return block;
  if (blocks_in_use_ == blocks_.size()) blocks_.push_back(std::make_unique_for_overwrite<Block>());
  return block = blocks_[blocks_in_use_++]->data();
}

/// A cell on a border lies in up to four tiles, and the search may end before they all agree.
double TiledRouteSearch::distance_at(Cell cell) const {
  constexpr int pitch = side - 1;
  const Size grid = tiling_.grid();
  double least = infinity;
  for (int y = (cell.y - 1) / pitch; y <= std::min(cell.y / pitch, grid.height - 1); ++y) {
    for (int x = (cell.x - 1) / pitch; x <= std::min(cell.x / pitch, grid.width - 1); ++x) {
      const double* block = block_table_[tiling_.index_of({x, y})];
      if (block == nullptr) continue;
      least = std::min(least, block[(cell.y - y * pitch) * side + cell.x - x * pitch]);
    }
  }
  return least;
}

double TiledRouteSearch::search(const RouteProblem& problem) {
  const Heuristic heuristic(map_, 1);
  const bool free_steps = map_.survey.least == 0;
  const auto wake = [&](WokenTile woken) {
    const TileArea area = tiling_.area_of(woken.tile);
    const Cell goal = problem.to - area.origin;
    const Cell nearest{std::clamp(goal.x, 0, area.extent.width - 1),
                       std::clamp(goal.y, 0, area.extent.height - 1)};
    frontier_.push(
        {{woken.key + heuristic(goal - nearest), free_steps ? squared_length(goal - nearest) : 0},
         woken});
  };
  const Cell start = tiling_.owner_of(problem.from);
  touched_.push_back(start);
  states_.wake({0, start});
  wake({0, start});
  const Reached seed{0, problem.from};

  double best = infinity;
  TileVisit visit;
  std::vector<WokenTile> woken;
  while (!frontier_.empty() && (best == infinity || frontier_.top().estimate.first < best)) {
    const WokenTile next = frontier_.pop().woken;
    if (!states_.begin_visit(next, visit)) continue;
    visit.area = tiling_.area_of(next.tile);
    visit.area.owned = visit.area.extent;
    visit.distances = Distances(block_of(next.tile), side, side);
    visit.seeds = {&seed, next.tile == start && visit.first ? 1U : 0U};
    kernel_->settle(visit);

    woken.clear();
    states_.end_visit(next.tile, visit.borders, woken);
    for (const WokenTile tile : woken) touched_.push_back(tile.tile);
    for (const WokenTile tile : woken) wake(tile);
    const Cell goal = problem.to - visit.area.origin;
    if (visit.area.extent.contains(goal)) best = std::min(best, visit.distances[goal]);
    problem.progress.advance(visit.first ? visit.area.owned.cells() : 0);
  }
  return best;
}

std::optional<Route> TiledRouteSearch::find(const RouteProblem& problem) {
  for (const Cell tile : touched_) {
    states_.forget(tile);
    block_table_[tiling_.index_of(tile)] = nullptr;
  }
  touched_.clear();
  frontier_.clear();
  blocks_in_use_ = 0;

  Route route{search(problem), {}};
  if (route.cost == infinity) return std::nullopt;
  if (problem.wants_cells) {
    route.cells = walk_back(map_, problem, [&](Cell cell) { return distance_at(cell); });
  }
  return route;
}

}  // namespace wayfield
