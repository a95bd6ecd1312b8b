#include "grid/catalogue.hpp"

#include "paths/route/variants.hpp"

namespace wayfield {
namespace {

using Guidance = BestFirstSearch::Guidance;

std::optional<Route> dijkstra_route(RouteWorkspace& workspace, const RouteProblem& problem) {
  return workspace.cells().find(problem, Guidance::none);
}

std::optional<Route> astar_route(RouteWorkspace& workspace, const RouteProblem& problem) {
  return workspace.cells().find(problem, Guidance::toward_goal);
}

std::optional<Route> astar_tiled_route(RouteWorkspace& workspace, const RouteProblem& problem) {
  return workspace.tiles().find(problem);
}

std::optional<Route> auto_route(RouteWorkspace& workspace, const RouteProblem& problem) {
  if (auto route = workspace.cells().find(problem, Guidance::while_straight)) return route;
  return workspace.tiles().find(problem);
}

const Catalogue<RouteSolver>& catalogue() {
  static const Catalogue<RouteSolver> rows{
      {{"dijkstra", "Dijkstra that stops at the goal", true}, dijkstra_route},
      {{"astar", "A*, whose heuristic is a clear way at the map's least cost", true}, astar_route},
      {{"astar-tiled", "A* over tiles, settled by vector sweeps", true}, astar_tiled_route},
      {{"auto", "the best of them for the query", true}, auto_route},
  };
  return rows;
}

}  // namespace

std::span<const Variant> route_variants() { return catalogue().variants(); }

RouteSolver find_route_solver(std::string_view name) { return catalogue().find(name); }

}  // namespace wayfield
