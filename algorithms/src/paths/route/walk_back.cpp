#include "paths/route/walk_back.hpp"

#include <utility>

#include "paths/route/paged_labels.hpp"
#include "paths/route/plateau.hpp"

namespace wayfield {

std::vector<Cell> walk_back(const RouteMap& map, const RouteProblem& problem,
                            const std::function<double(Cell)>& distance_at) {
  std::vector<Cell> cells{problem.to};
  Plateau plateau;
  std::optional<PagedLabels> queued;
  ProgressTally tally(problem.progress);
  while (cells.back() != problem.from) {
    // Searches the cells at this distance for one that leads down, or to the start. Unless steps
    // are free, that is the very first.
    const Cell entry = cells.back();
    const double level = distance_at(entry);
    plateau.aim_at(problem.from);
    std::optional<Cell> exit;
    Cell here = entry;
    for (;; here = plateau.pop()) {
      tally.add(1);
      map.backward->for_each_step(here, [&](int direction, double cost) {
        if (exit) return;
        const Cell cell = here + directions[direction];
        const double before = distance_at(cell);
        if (before + cost > level) return;
        if (before < level || cell == problem.from) {
          exit = cell;
          return;
        }
        if (!queued) queued.emplace(map.costs.size());
        if (std::exchange((*queued)[cell], level) == level) return;
        queued->arrival(cell) = direction;
        plateau.push(cell);
      });
      if (exit) break;
    }
    const auto known = std::ssize(cells);
    cells.push_back(*exit);
    for (; here != entry; here = here - directions[queued->arrival(here)]) cells.push_back(here);
    std::reverse(cells.begin() + known, cells.end());
  }
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace wayfield
