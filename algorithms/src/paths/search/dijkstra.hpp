// Dijkstra's algorithm (1959), over any graph and any queue. A cell that improves is pushed again
// rather than moved, and its stale entry is skipped when it comes up.
//
// Needs: no negative step; the seeds in `distances` and on the `frontier`; infinity elsewhere.
// Work: a pop for each push, and at most a push for each step. The queue decides what those cost.
#pragma once

#include "paths/graph/reached.hpp"
#include "paths/graph/stencil.hpp"

namespace wayfield {

/// `frontier.pop()` gives a nearest cell. `on_settle` hears of each cell as it is settled, and ends
/// the search by returning false.
template <class Graph, class Labels, class Queue, class OnSettle>
[[gnu::always_inline]] inline void dijkstra(Graph& graph, Labels&& distances, Queue& frontier,
                                            double max_cost, OnSettle on_settle) {
  while (!frontier.empty()) {
    const auto [distance, cell] = frontier.pop();
    if (distance > distances[cell]) continue;
    if (!on_settle(Reached{distance, cell})) return;

    graph.for_each_step(cell, [&] [[gnu::always_inline]] (int direction, double cost) {
      const Cell next = cell + directions[direction];
      const double offer = distance + cost;
      if (auto&& known = distances[next]; offer < known && offer <= max_cost) {
        known = offer;
        frontier.push({offer, next});
      }
    });
  }
}

}  // namespace wayfield
