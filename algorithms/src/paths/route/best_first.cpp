#include "paths/route/best_first.hpp"

#include <cmath>

#include "paths/search/dijkstra.hpp"

namespace wayfield {
namespace {

/// Among equal estimates this favours the cell nearer the goal, so that open terrain costs a line
/// of cells and not an area. A route can exceed the cheapest by no more than this factor.
constexpr double tie_breaking_weight = 1 + 0x1p-40;

/// A search is straight while it settles no more than the detour and so many cells for each step
/// gained. More wastes time among rooms, and less gives up too soon among scattered walls.
constexpr double allowed_detour = 8;
constexpr double cells_per_step_gained = 1.5;

/// The index of each of the `directions`, by its offset plus 1,1.
constexpr auto index_of_direction = [] {
  std::array<std::array<std::uint8_t, 3>, 3> indices{};
  for (std::uint8_t i = 0; const Cell step : directions) indices[step.y + 1][step.x + 1] = i++;
  return indices;
}();

}  // namespace

/// The queue of one search, by distance plus heuristic. It also notes how each cell was reached.
class BestFirstSearch::Frontier {
 public:
  Frontier(BestFirstSearch& search, const RouteProblem& problem, double weight)
      : search_(search), heuristic_(search.map_, weight), goal_(problem.to) {
    search_.heap_.clear();
    search_.plateau_.aim_at(problem.to);
    search_.plateau_.push(problem.from);
  }

  [[gnu::always_inline]] void push(Reached entry) {
    const Cell step = entry.cell - settling_.cell;
    search_.labels_.arrival(entry.cell) = index_of_direction[step.y + 1][step.x + 1];
    if (entry.distance == settling_.distance) {
      search_.plateau_.push(entry.cell);
    } else {
      search_.heap_.push({entry.distance + heuristic_(goal_ - entry.cell), entry.cell});
    }
  }

  /// Passes over settled cells, which hold minus their distance so that no offer reopens them.
  bool empty() {
    while (!search_.plateau_.empty() || !search_.heap_.empty()) {
      const Cell cell =
          search_.plateau_.empty() ? search_.heap_.pop().cell : search_.plateau_.pop();
      settling_ = {search_.labels_[cell], cell};
      if (!std::signbit(settling_.distance)) return false;
    }
    return true;
  }

  [[nodiscard]] Reached pop() const { return read_fresh(settling_); }

 private:
  BestFirstSearch& search_;
  Heuristic heuristic_;
  Cell goal_;
  Reached settling_{};
};

[[gnu::flatten]] bool BestFirstSearch::search(const RouteProblem& problem, Guidance guidance) {
  const auto steps_to_goal = [&](Cell cell) {
    return std::int64_t{std::abs(problem.to.x - cell.x)} + std::abs(problem.to.y - cell.y);
  };
  const std::int64_t steps_at_start = steps_to_goal(problem.from);
  std::int64_t steps_left = steps_at_start;
  std::int64_t settled = 0;
  const auto is_still_straight = [&](Cell cell) {
    steps_left = std::min(steps_left, steps_to_goal(cell));
    return ++settled <= allowed_detour + cells_per_step_gained * (steps_at_start - steps_left);
  };

  labels_.clear();
  labels_[problem.from] = 0;
  Frontier frontier(*this, problem, guidance == Guidance::none ? 0 : tie_breaking_weight);
  ProgressTally tally(problem.progress);
  bool arrived = false;
  dijkstra(*map_.forward, labels_, frontier, infinity, [&](Reached nearest) {
    const Cell cell = nearest.cell;
    arrived = cell == problem.to;
    if (arrived) return false;
    labels_[cell] *= -1;
    tally.add(1);
    return guidance != Guidance::while_straight || is_still_straight(cell);
  });
  return arrived;
}

std::optional<Route> BestFirstSearch::find(const RouteProblem& problem, Guidance guidance) {
  if (!search(problem, guidance)) return std::nullopt;
  Route route{labels_[problem.to], {problem.to}};
  for (Cell cell = problem.to; problem.wants_cells && cell != problem.from;) {
    cell = cell - directions[labels_.arrival(cell)];
    route.cells.push_back(cell);
  }
  std::ranges::reverse(route.cells);
  return route;
}

}  // namespace wayfield
