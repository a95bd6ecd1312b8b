// Dijkstra's algorithm with decrease-key, on the heaps of Boost.Heap that make it cheap in theory.

#include <boost/heap/fibonacci_heap.hpp>
#include <boost/heap/pairing_heap.hpp>
#include <boost/range/iterator_range.hpp>

#include "cases/field_job.hpp"
#include "rivals/boost/graph.hpp"

namespace wayfield::bench {
namespace {

struct Entry {
  double distance;
  Vertex vertex;

  /// Boost's heaps put the greatest on top.
  bool operator<(const Entry& other) const { return distance > other.distance; }
};

template <class Heap>
void search(FieldJob& job, const Graph& graph, std::vector<typename Heap::handle_type>& handles) {
  Grid<double>& distances = job.field;
  distances.setConstant(infinity);
  Heap heap;
  const auto offer = [&](Entry entry) {
    double& known = distances(entry.vertex);
    if (entry.distance >= known || entry.distance > job.max_cost) return;
    if (std::exchange(known, entry.distance) == infinity) {
      handles[entry.vertex] = heap.push(entry);
    } else {
      heap.increase(handles[entry.vertex], entry);
    }
  };
  for (const Cell source : job.sources) {
    offer({0, static_cast<Vertex>(source.y * distances.cols() + source.x)});
  }
  while (!heap.empty()) {
    const Entry nearest = heap.top();
    heap.pop();
    for (const Edge edge : boost::make_iterator_range(out_edges(nearest.vertex, graph))) {
      offer({nearest.distance + graph[edge], target(edge, graph)});
    }
  }
}

template <class Heap>
Trial distance(Job& any, const Settings& /*settings*/) {
  auto& job = dynamic_cast<FieldJob&>(any);
  job.clear_field();
  const auto graph = build_graph(maps::Steps(job.map.costs(), job.rule), job.rule.moves);
  const auto handles = std::make_shared<std::vector<typename Heap::handle_type>>(job.field.size());
  move_to_huge_pages(*handles);
  return {.call = [&job, graph, handles] { search<Heap>(job, *graph, *handles); },
          .check = [&job] { return job.check_field(); }};
}

const Registered<Rival> pairing{{"distance", "boost-pairing",
                                 "Dijkstra on Boost.Heap's pairing heap and a prebuilt CSR graph",
                                 distance<boost::heap::pairing_heap<Entry>>}};
const Registered<Rival> fibonacci{
    {"distance", "boost-fibonacci",
     "Dijkstra on Boost.Heap's Fibonacci heap and a prebuilt CSR graph",
     distance<boost::heap::fibonacci_heap<Entry>>}};

}  // namespace
}  // namespace wayfield::bench
