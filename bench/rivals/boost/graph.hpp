#pragma once

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <memory>

#include "maps/model/steps.hpp"
#include "wayfield/error.hpp"

namespace wayfield::bench {

/// Boost's most compact graph, with 32-bit indices and each step's cost beside it.
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, double,
                                                 boost::no_property, std::uint32_t, std::uint32_t>;
using Vertex = Graph::vertex_descriptor;
using Edge = Graph::edge_descriptor;

/// A visitor can end one of Boost's searches only by throwing.
struct SearchEnded {};

/// Our maps lie on huge pages, so the rival's graph does too.
template <class T>
void move_to_huge_pages(std::vector<T>& items) {
  std::vector<T> moved;
  moved.reserve(items.size());
  advise_huge_pages(moved.data(), items.size() * sizeof(T));
  moved.assign(items.begin(), items.end());
  items.swap(moved);
}

inline std::shared_ptr<const Graph> build_graph(const maps::Steps& steps, Moves moves) {
  const std::int64_t cells = steps.size().cells();
  const std::int64_t most_edges = cells * static_cast<int>(moves);
  if (most_edges > std::numeric_limits<std::uint32_t>::max()) {
    throw Declined("the graph has too many edges for 32-bit indices");
  }
  std::vector<std::pair<Vertex, Vertex>> edges;
  std::vector<double> costs;
  edges.reserve(most_edges);
  costs.reserve(most_edges);
  advise_huge_pages(edges.data(), most_edges * sizeof(edges[0]));
  advise_huge_pages(costs.data(), most_edges * sizeof(costs[0]));
  for (std::int32_t from = 0; from < cells; ++from) {
    steps.for_each(from, [&](std::int32_t to, double cost) {
      edges.emplace_back(from, to);
      costs.push_back(cost);
    });
  }
  const auto graph = std::make_shared<Graph>(boost::edges_are_sorted, edges.begin(), edges.end(),
                                             costs.begin(), cells, edges.size());
  move_to_huge_pages(graph->m_forward.m_rowstart);
  move_to_huge_pages(graph->m_forward.m_column);
  move_to_huge_pages(graph->m_forward.m_edge_properties);
  return graph;
}

}  // namespace wayfield::bench
