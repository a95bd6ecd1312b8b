#include "paths/route/best_first.hpp"

#include <bit>
#include <cmath>
#include <utility>

namespace wayfield {
namespace {

/// Among equal estimates this favours the cell nearer the goal, so that open ground costs a line of
/// cells and not an area. A route can be dearer than the best by no more than this factor.
constexpr double tie_breaking_weight = 1 + 0x1p-40;

/// A search is straight while it expands no more than the detour and so many cells for each step
/// gained. More wastes time among rooms, and less gives up too soon among scattered walls.
constexpr double allowed_detour = 8;
constexpr double cells_per_step_gained = 1.5;

}  // namespace

BestFirstSearch::BestFirstSearch(const RouteGround& ground)
    : ground_(ground),
      pages_across_((ground.costs.size().width - 1) / page_side + 1),
      page_table_(pages_across_ * ((ground.costs.size().height - 1) / page_side + 1)) {}

[[gnu::always_inline]] inline BestFirstSearch::Page& BestFirstSearch::page_of(Cell cell) {
  const std::size_t slot = static_cast<unsigned>(cell.y) / page_side * pages_across_ +
                           static_cast<unsigned>(cell.x) / page_side;
  return page_table_[slot] != nullptr ? *page_table_[slot] : open_page(slot);
}

[[gnu::noinline]] BestFirstSearch::Page& BestFirstSearch::open_page(std::size_t slot) {
  if (pages_in_use_ == pages_.size()) pages_.push_back(std::make_unique<Page>());
  Page& page = *pages_[pages_in_use_++];
  page.distances.fill(infinity);
  page.slot = slot;
  page_table_[slot] = &page;
  return page;
}

Cell BestFirstSearch::take_next() {
  if (level_.empty()) return frontier_.pop().cell;
  const Cell cell = level_.front();
  level_.pop_front();
  return cell;
}

std::optional<double> BestFirstSearch::search(const RouteProblem& problem, Guidance guidance) {
  const CostBound bound(ground_, guidance == Guidance::none ? 0 : tie_breaking_weight);
  const auto steps_to_goal = [&](Cell cell) {
    return std::int64_t{std::abs(problem.to.x - cell.x)} + std::abs(problem.to.y - cell.y);
  };
  const std::int64_t steps_at_start = steps_to_goal(problem.from);
  std::int64_t steps_left = steps_at_start;
  std::int64_t expanded = 0;
  ProgressTally tally(problem.progress);

  page_of(problem.from).distances[index_in_page(problem.from)] = 0;
  frontier_.push({0, problem.from});
  while (!frontier_.empty() || !level_.empty()) {
    const Cell cell = take_next();
    double& stored = page_of(cell).distances[index_in_page(cell)];
    if (std::signbit(stored)) continue;
    const double here = std::exchange(stored, -stored);
    if (cell == problem.to) return here;

    tally.add(1);
    if (guidance == Guidance::while_straight) {
      steps_left = std::min(steps_left, steps_to_goal(cell));
      if (++expanded > allowed_detour + cells_per_step_gained * (steps_at_start - steps_left))
        break;
    }
    const std::array<double, 8> steps = ground_.forward->steps_from(cell);
    unsigned open = 0;
    for (int direction = 0; direction < 8; ++direction) {
      open |= static_cast<unsigned>(steps[direction] < infinity) << direction;
    }
    for (; open != 0; open &= open - 1) {
      const int direction = std::countr_zero(open);
      const Cell next = cell + directions[direction];
      const double distance = here + steps[direction];
      Page& page = page_of(next);
      if (!(distance < page.distances[index_in_page(next)])) continue;
      page.distances[index_in_page(next)] = distance;
      page.arrivals[index_in_page(next)] = direction;
      if (distance == here) {
        level_.push_back(next);
      } else {
        frontier_.push({distance + bound(problem.to - next), next});
      }
    }
  }
  return std::nullopt;
}

std::optional<Route> BestFirstSearch::find(const RouteProblem& problem, Guidance guidance) {
  while (pages_in_use_ > 0) page_table_[pages_[--pages_in_use_]->slot] = nullptr;
  frontier_.clear();
  level_.clear();

  const std::optional<double> cost = search(problem, guidance);
  if (!cost) return std::nullopt;

  Route route{*cost, {problem.to}};
  for (Cell cell = problem.to; problem.wants_cells && cell != problem.from;) {
    cell = cell - directions[page_of(cell).arrivals[index_in_page(cell)]];
    route.cells.push_back(cell);
  }
  std::ranges::reverse(route.cells);
  return route;
}

}  // namespace wayfield
