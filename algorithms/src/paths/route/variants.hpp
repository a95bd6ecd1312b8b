#pragma once

#include "paths/route/best_first.hpp"
#include "paths/route/tiled_route.hpp"

namespace wayfield {

/// The searches of one thread, which keep their buffers from query to query.
class RouteWorkspace {
 public:
  explicit RouteWorkspace(const RouteGround& ground) : ground_(ground) {}

  [[nodiscard]] const RouteGround& ground() const { return ground_; }
  BestFirstSearch& cells() { return cells_ ? *cells_ : cells_.emplace(ground_); }
  TiledRouteSearch& tiles() { return tiles_ ? *tiles_ : tiles_.emplace(ground_); }

 private:
  const RouteGround& ground_;
  std::optional<BestFirstSearch> cells_;
  std::optional<TiledRouteSearch> tiles_;
};

using RouteSolver = std::optional<Route> (*)(RouteWorkspace&, const RouteProblem&);

/// Throws InputError for an unknown name.
[[nodiscard]] RouteSolver find_route_solver(std::string_view name);

}  // namespace wayfield
