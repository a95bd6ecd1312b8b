// Dijkstra's algorithm on a heap of four children to a node (Johnson, 1975), which is half as deep
// as a binary one. O(n log n) on any costs.

#include "paths/field/dijkstra_field.hpp"
#include "paths/field/variants.hpp"
#include "paths/search/min_heap.hpp"

namespace wayfield {

WorkCounters heap4_field(const FieldProblem& problem) {
  return dijkstra_on<MinHeap<Reached, &Reached::distance, 4>>(problem);
}

}  // namespace wayfield
