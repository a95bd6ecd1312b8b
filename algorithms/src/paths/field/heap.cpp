// Dijkstra's algorithm on a binary heap (Williams, 1964; Johnson, 1977). O(n log n) on any costs.

#include "paths/field/dijkstra_field.hpp"
#include "paths/field/variants.hpp"
#include "paths/graph/grid_graph.hpp"
#include "paths/search/min_heap.hpp"

namespace wayfield {

WorkCounters heap_field(const FieldProblem& problem) {
  MinHeap<Reached, &Reached::distance> frontier;
  for (const Reached seed : problem.seed_cells()) frontier.push(seed);
  return with_graph(problem.costs, problem.options.rule,
                    [&](const auto& graph) { return dijkstra_field(problem, graph, frontier); });
}

}  // namespace wayfield
