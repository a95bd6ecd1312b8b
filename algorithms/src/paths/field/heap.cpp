// Dijkstra's algorithm on a binary heap (Williams, 1964; Johnson, 1977). O(n log n) on any costs.

#include "paths/field/dijkstra_field.hpp"
#include "paths/field/variants.hpp"
#include "paths/search/min_heap.hpp"

namespace wayfield {

WorkCounters heap_field(const FieldProblem& problem) {
  return dijkstra_on<MinHeap<Reached, &Reached::distance>>(problem);
}

}  // namespace wayfield
