#pragma once

#include "paths/route/paged_labels.hpp"
#include "paths/route/plateau.hpp"
#include "paths/route/problem.hpp"
#include "paths/search/min_heap.hpp"

namespace wayfield {

/// Dijkstra's algorithm with an early exit. With a heuristic in its queue, that is A* (Hart,
/// Nilsson and Raphael, 1968).
class BestFirstSearch {
 public:
  enum class Guidance : std::uint8_t {
    none,
    toward_goal,
    /// Gives up, with no route, as soon as the way proves not to be nearly straight.
    while_straight,
  };

  explicit BestFirstSearch(const RouteMap& map) : map_(map), labels_(map.costs.size()) {}

  [[nodiscard]] std::optional<Route> find(const RouteProblem& problem, Guidance guidance);

 private:
  struct Candidate {
    double estimate;
    Cell cell;
  };
  class Frontier;

  /// Whether it reached the goal.
  bool search(const RouteProblem& problem, Guidance guidance);

  const RouteMap& map_;
  PagedLabels labels_;
  MinHeap<Candidate, &Candidate::estimate> heap_;
  /// Cells reached for free go first.
  Plateau plateau_;
};

}  // namespace wayfield
