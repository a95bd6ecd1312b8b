#include "grid/threads.hpp"
#include "paths/input/checks.hpp"
#include "paths/route/variants.hpp"

namespace wayfield {

struct Router::State {
  explicit State(RouteMap surveyed) : map(std::move(surveyed)) {}

  /// Runs one query in a workspace that no other thread is using.
  std::optional<Route> solve(RouteSolver solver, const RouteProblem& problem) {
    auto lock = lock_against_fork();
    if (idle.empty()) idle.push_back(std::make_unique<RouteWorkspace>(map));
    auto workspace = std::move(idle.back());
    idle.pop_back();
    lock.unlock();

    auto route = solver(*workspace, problem);
    lock.lock();
    idle.push_back(std::move(workspace));
    return route;
  }

  void check(Cell from, Cell to) const {
    check_open_cell(map.costs, from, "start");
    check_open_cell(map.costs, to, "goal");
  }

  RouteMap map;
  std::vector<std::unique_ptr<RouteWorkspace>> idle;
};

Router::Router(const CostView& costs, const Rule& rule, const Control& control) {
  check_rule(rule);
  const Survey survey = survey_costs(costs, usable_threads(control), control.stop);
  state_ = std::make_unique<State>(RouteMap{costs, rule, survey, Terrain::make(costs, rule),
                                            Terrain::make(costs, reversed(rule))});
}

Router::Router(Router&&) noexcept = default;
Router& Router::operator=(Router&&) noexcept = default;
Router::~Router() = default;

std::optional<Route> Router::route(Cell from, Cell to, const RouteOptions& options) const {
  const RouteSolver solver = find_route_solver(options.algorithm);
  state_->check(from, to);
  Progress progress(options.control, state_->map.costs.size().cells());
  auto route = state_->solve(solver, {from, to, true, progress});
  progress.finish();
  return route;
}

std::vector<double> Router::costs(std::span<const RouteQuery> queries,
                                  const RouteOptions& options) const {
  const RouteSolver solver = find_route_solver(options.algorithm);
  for (const auto [from, to] : queries) state_->check(from, to);
  Progress progress(options.control, std::ssize(queries));
  // A long query counts for nothing until it ends, but must hear of any reason to stop.
  const Control listening{.progress = [&](double /*share*/) { progress.advance(0); }};
  std::vector<double> costs(queries.size());
  for_each_piece(usable_threads(options.control), std::ssize(queries), 1,
                 [&](auto i, auto /*end*/) {
                   Progress within_query(listening, 1);
                   const auto route =
                       state_->solve(solver, {queries[i].from, queries[i].to, false, within_query});
                   costs[i] = route ? route->cost : infinity;
                   progress.advance(1);
                 });
  progress.finish();
  return costs;
}

}  // namespace wayfield
