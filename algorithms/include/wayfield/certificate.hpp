#pragma once

#include <optional>
#include <string>

#include "wayfield/cost_view.hpp"
#include "wayfield/route.hpp"
#include "wayfield/rule.hpp"
#include "wayfield/seeds.hpp"

namespace wayfield {

/// Proves in linear time that `distances` is the exact field, or says at which cell it is not.
/// Shares no code with the solvers.
[[nodiscard]] std::optional<std::string> find_field_fault(const CostView& costs, const Seeds& seeds,
                                                          GridView<double> distances,
                                                          const Rule& rule,
                                                          double max_cost = infinity);

/// Checks that a route's steps are legal, lead from `from` to `to`, and add up to its cost, to
/// within rounding. Whether a cheaper route exists is not checked.
[[nodiscard]] std::optional<std::string> find_route_fault(const CostView& costs, Cell from, Cell to,
                                                          const Route& route, const Rule& rule);

}  // namespace wayfield
