// Dijkstra's algorithm on a radix heap. An entry moves at most once for each bit of its distance.

#include "paths/field/dijkstra_field.hpp"
#include "paths/field/variants.hpp"
#include "paths/search/radix_heap.hpp"

namespace wayfield {

WorkCounters radix_field(const FieldProblem& problem) { return dijkstra_on<RadixHeap>(problem); }

}  // namespace wayfield
