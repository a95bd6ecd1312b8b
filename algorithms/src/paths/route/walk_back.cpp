#include "paths/route/walk_back.hpp"

#include <bit>
#include <unordered_set>

namespace wayfield {
namespace {

struct Visited {
  Cell cell;
  std::size_t came_from;
};

}  // namespace

std::vector<Cell> walk_back(const RouteMap& map, const RouteProblem& problem,
                            const std::function<double(Cell)>& distance_at) {
  std::vector<Cell> cells{problem.to};
  std::vector<Visited> plateau;
  ProgressTally tally(problem.progress);
  while (cells.back() != problem.from) {
    // Breadth first over the cells at this distance, to the nearest that leads down or is the
    // start. Mostly that is the very first.
    const double level = distance_at(cells.back());
    plateau.assign(1, {cells.back(), 0});
    std::unordered_set<std::uint64_t> seen;
    bool found = false;
    for (std::size_t at = 0; !found; ++at) {
      tally.add(1);
      const Cell here = plateau.at(at).cell;
      map.backward->for_each_step(here, [&](int direction, double cost) {
        if (found) return;
        const Cell cell = here + directions[direction];
        const double before = distance_at(cell);
        if (before + cost > level) return;
        found = before < level || cell == problem.from;
        if (found || seen.insert(std::bit_cast<std::uint64_t>(cell)).second) {
          plateau.push_back({cell, at});
        }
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
