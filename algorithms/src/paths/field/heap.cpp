// Dijkstra's algorithm on a binary heap: O(n log n) on any costs. An improved cell is pushed again
// rather than moved, and the stale entry is skipped when it comes up.

#include "paths/field/relaxer.hpp"
#include "paths/field/variants.hpp"
#include "paths/min_heap.hpp"

namespace wayfield {

WorkCounters heap_field(const FieldProblem& problem) {
  problem.clear_distances();
  MinHeap<Reached, &Reached::distance> frontier;
  for (const Cell source : problem.sources) frontier.push({0, source});

  const auto terrain = Terrain::make(problem.costs, problem.options.rule);
  Relaxer relaxer(problem, *terrain);
  while (!frontier.empty()) {
    relaxer.relax(frontier.pop(), [&](Reached next) { frontier.push(next); });
  }
  return {.relaxations = relaxer.relaxations()};
}

}  // namespace wayfield
