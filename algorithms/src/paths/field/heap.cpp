// Dijkstra's algorithm on a binary heap: O(n log n) on any costs. An improved cell is pushed again
// rather than moved, and the stale entry is skipped when it comes up.

#include "paths/field/variants.hpp"
#include "paths/min_heap.hpp"
#include "paths/terrain.hpp"

namespace wayfield {

WorkCounters heap_field(const FieldProblem& problem) {
  problem.clear_distances();
  MinHeap<Reached, &Reached::distance> frontier;
  for (const Cell source : problem.sources) frontier.push({0, source});

  Tally tally(problem);
  with_terrain(problem.costs, problem.options.rule, [&](const auto terrain) {
    const Distances distances = problem.distances;
    const double max_cost = problem.options.max_cost;
    while (!frontier.empty()) {
      const Reached at = frontier.pop();
      if (at.distance > distances[at.cell]) continue;
      terrain.for_each_neighbour(at.cell, [&](Cell next, double cost) {
        const double distance = at.distance + cost;
        if (distance < distances[next] && distance <= max_cost) {
          distances[next] = distance;
          frontier.push({distance, next});
        }
      });
      tally.expanded_cell();
    }
  });
  return {.relaxations = tally.relaxations()};
}

}  // namespace wayfield
