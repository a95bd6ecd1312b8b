#pragma once

#include "paths/field/problem.hpp"
#include "paths/graph/grid_graph.hpp"
#include "paths/search/dijkstra.hpp"

namespace wayfield {

/// A graph that leaves out the steps that cannot improve a cell, or most of them, and knows which
/// cells have settled.
template <class Graph>
concept Pruned = requires(const Graph& graph) { graph.is_settled(Cell{}); };

/// On such a graph, tentative distances would only add cache misses. These labels keep none: a
/// cell takes every offer until it has settled.
template <Pruned Graph>
struct NoTentativeDistances {
  const Graph& graph;

  double operator[](Cell cell) const {
    if (graph.is_settled(cell)) [[unlikely]] {
      return -infinity;
    }
    return infinity;
  }
};

/// Computes a whole field by `dijkstra`, from a `frontier` that holds the seeds. It is flattened,
/// since a file with a copy for each rule soon passes the compiler's budget for inlining.
template <class Graph, class Queue>
[[gnu::flatten]] WorkCounters dijkstra_field(const FieldProblem& problem, Graph graph,
                                             Queue& frontier) {
  problem.clear_distances();
  const Distances distances = problem.distances;
  ProgressTally tally(problem.progress);
  std::uint64_t settled_cells = 0;

  const auto prefetch = [&](Cell cell, int rows) {
    prefetch_rows(distances, cell, rows);
    graph.prefetch(cell, rows);
  };
  const auto on_settle = [&](Reached settled) {
    if constexpr (Pruned<Graph>) distances[settled.cell] = settled.distance;
    ++settled_cells;
    tally.add(1);
    const Cell* upcoming = nullptr;
    if constexpr (requires { frontier.upcoming(); }) upcoming = frontier.upcoming();
    if (upcoming == nullptr) {
      prefetch(settled.cell, rows_ahead_of_a_narrow_frontier);
    } else if constexpr (Pruned<Graph>) {
      prefetch_rows(distances, *upcoming, 0);
      graph.prefetch(*upcoming, 1);
    } else {
      prefetch(*upcoming, 0);
      prefetch(*upcoming, 1);
    }
    return true;
  };

  if constexpr (Pruned<Graph>) {
    dijkstra(graph, NoTentativeDistances{graph}, frontier, problem.options.max_cost, on_settle);
  } else {
    dijkstra(graph, distances, frontier, problem.options.max_cost, on_settle);
  }
  return {.relaxations = settled_cells * Graph::degree};
}

/// The same on the map's own graph, for a `Queue` that needs no setting up.
template <class Queue>
WorkCounters dijkstra_on(const FieldProblem& problem) {
  Queue frontier;
  for (const Reached seed : problem.seed_cells()) frontier.push(seed);
  return with_graph(problem.costs, problem.options.rule,
                    [&](const auto& graph) { return dijkstra_field(problem, graph, frontier); });
}

}  // namespace wayfield
