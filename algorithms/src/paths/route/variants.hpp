#pragma once

#include "paths/route/best_first.hpp"
#include "paths/route/tiled_route.hpp"

namespace wayfield {

/// The searches of one thread, which keep their buffers from query to query.
class RouteWorkspace {
 public:
  explicit RouteWorkspace(const RouteMap& map) : map_(map) {}

  BestFirstSearch& cells() { return cells_ ? *cells_ : cells_.emplace(map_); }
  TiledRouteSearch& tiles() { return tiles_ ? *tiles_ : tiles_.emplace(map_); }

 private:
  const RouteMap& map_;
  std::optional<BestFirstSearch> cells_;
  std::optional<TiledRouteSearch> tiles_;
};

using RouteSolver = std::optional<Route> (*)(RouteWorkspace&, const RouteProblem&);

/// Throws InputError for an unknown name.
[[nodiscard]] RouteSolver find_route_solver(std::string_view name);

}  // namespace wayfield
