#include "paths/route/walk_back.hpp"

#include <bit>
#include <unordered_set>

namespace wayfield {
namespace {

/// Calls `visit(cell, distance)` for each neighbour from which a step explains the cell's distance.
template <class Visit>
void for_each_predecessor(const RouteGround& ground, const std::function<double(Cell)>& distance_at,
                          Cell cell, double distance, Visit visit) {
  const Rule backward = reversed(ground.rule);
  const auto is_inside = [&](Cell direction) {
    return stays_inside(ground.costs.size(), cell, direction);
  };
  const auto cost_at = [&](Cell offset) { return ground.costs.at(cell + offset); };
  const auto try_step = [&](int index, double cost) {
    const double before = distance_at(cell + directions[index]);
    if (before + cost <= distance) visit(cell + directions[index], before);
  };
  const StepLengths lengths(backward);
  if (backward.moves == Moves::four) {
    for_each_step<Moves::four>(backward.step, backward.corners, lengths, is_inside, cost_at, try_step);
  } else {
    for_each_step<Moves::eight>(backward.step, backward.corners, lengths, is_inside, cost_at, try_step);
  }
}

struct Trodden {
  Cell cell;
  std::size_t came_from;
};

}  // namespace

std::vector<Cell> walk_back(const RouteGround& ground, const RouteProblem& problem,
                            const std::function<double(Cell)>& distance_at) {
  std::vector<Cell> cells{problem.to};
  std::vector<Trodden> plateau;
  while (cells.back() != problem.from) {
    // Breadth first over the cells at this distance, to the nearest that leads down or is the start.
    // Mostly that is the very first.
    const double level = distance_at(cells.back());
    plateau.assign(1, {cells.back(), 0});
    std::unordered_set<std::uint64_t> seen;
    bool found = false;
    for (std::size_t at = 0; !found; ++at) {
      problem.progress.advance(0);
      for_each_predecessor(ground, distance_at, plateau.at(at).cell, level, [&](Cell cell, double before) {
        if (found) return;
        found = before < level || cell == problem.from;
        if (found || seen.insert(std::bit_cast<std::uint64_t>(cell)).second) plateau.push_back({cell, at});
      });
    }
    const auto known = std::ssize(cells);
    for (std::size_t at = plateau.size() - 1; at != 0; at = plateau[at].came_from) {
      cells.push_back(plateau[at].cell);
    }
    std::reverse(cells.begin() + known, cells.end());
  }
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace wayfield
