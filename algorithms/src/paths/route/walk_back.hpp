#pragma once

#include <functional>
#include <vector>

#include "paths/route/problem.hpp"

namespace wayfield {

/// The cells of a route, read off the distances of a search that has reached the goal. Each finite
/// distance must have come from a neighbour's, which may have fallen since.
[[nodiscard]] std::vector<Cell> walk_back(const RouteMap& map, const RouteProblem& problem,
                                          const std::function<double(Cell)>& distance_at);

}  // namespace wayfield
