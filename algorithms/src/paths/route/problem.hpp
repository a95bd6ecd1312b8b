#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "grid/progress.hpp"
#include "paths/graph/stencil.hpp"
#include "paths/graph/terrain.hpp"
#include "paths/input/survey.hpp"
#include "wayfield/route.hpp"

namespace wayfield {

/// What a Router has learnt of its map.
struct RouteMap {
  CostView costs;
  Rule rule;
  Survey survey;

  std::unique_ptr<Terrain> forward;
  /// Under the reversed rule.
  std::unique_ptr<Terrain> backward;
};

/// A query whose ends are open cells.
struct RouteProblem {
  Cell from;
  Cell to;
  /// If not, a variant may leave the route's cells out.
  bool wants_cells;
  Progress& progress;
};

[[nodiscard]] inline std::int64_t squared_length(Cell offset) {
  return std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y;
}

/// A lower bound on the cost of covering some columns and rows: a clear way at the least cost.
class Heuristic {
 public:
  Heuristic(const RouteMap& map, double weight) {
    const StepLengths lengths(map.rule);
    // Kept finite, since no steps at an infinite rate would come to NaN.
    const auto finite = [](double cost) {
      return std::min(cost, std::numeric_limits<double>::max());
    };
    const double rate = finite(weight * map.survey.least);
    across_ = finite(rate * lengths.across);
    down_ = finite(rate * lengths.down);
    diagonal_ = finite(map.rule.moves == Moves::eight ? rate * lengths.diagonal : across_ + down_);
  }

  [[nodiscard]] double operator()(Cell offset) const {
    const int columns = std::abs(offset.x);
    const int rows = std::abs(offset.y);
    const int both = std::min(columns, rows);
    return diagonal_ * both + across_ * (columns - both) + down_ * (rows - both);
  }

 private:
  double across_;
  double down_;
  double diagonal_;
};

}  // namespace wayfield
