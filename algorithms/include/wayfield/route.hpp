#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wayfield/control.hpp"
#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"
#include "wayfield/variant.hpp"

namespace wayfield {

struct Route {
  double cost = 0;
  /// From the start to the goal, both included.
  std::vector<Cell> cells;
};

struct RouteQuery {
  Cell from;
  Cell to;
};

struct RouteOptions {
  std::string algorithm = "auto";
  Control control{};
};

[[nodiscard]] std::span<const Variant> route_variants();

/// Answers many point-to-point queries on one map, whose cells must outlive it unchanged.
/// Construction reads the whole map once; a query's time and memory follow the area it searches.
/// Queries may run on several threads at once.
class Router {
 public:
  explicit Router(const CostView& costs, const Rule& rule = {}, const Control& control = {});
  Router(Router&&) noexcept;
  Router& operator=(Router&&) noexcept;
  ~Router();

  /// A cheapest route, or nothing if the goal is out of reach. An end on a wall is an error.
  [[nodiscard]] std::optional<Route> route(Cell from, Cell to,
                                           const RouteOptions& options = {}) const;

  /// The cost of a cheapest route for each query, or infinity; in parallel across queries.
  [[nodiscard]] std::vector<double> costs(std::span<const RouteQuery> queries,
                                          const RouteOptions& options = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace wayfield
