// Dijkstra's algorithm as he gave it (1959): scan all cells for the nearest unsettled one, settle
// it, and relax its neighbours. Quadratic in the cells, and plain enough to be the tests' oracle.

#include <algorithm>

#include "paths/field/variants.hpp"
#include "paths/terrain.hpp"

namespace wayfield {
namespace {

/// `unsettled` holds the tentative distances, and infinity for cells that are settled or unreached.
Reached nearest_of(const Grid<double>& unsettled) {
  const double distance = unsettled.minCoeff();
  const double* first = unsettled.data();
  const auto index = std::find(first, first + unsettled.size(), distance) - first;
  return {distance,
          {static_cast<std::int32_t>(index % unsettled.cols()),
           static_cast<std::int32_t>(index / unsettled.cols())}};
}

}  // namespace

WorkCounters scan_field(const FieldProblem& problem) {
  const Distances distances = problem.distances;
  const Size size = problem.costs.size();
  problem.clear_distances();
  Grid<double> unsettled = Grid<double>::Constant(size.height, size.width, infinity);
  for (const Cell source : problem.sources) unsettled(source.y, source.x) = 0;

  Tally tally(problem);
  with_terrain(problem.costs, problem.options.rule, [&](const auto& terrain) {
    for (Reached at = nearest_of(unsettled); at.distance < infinity; at = nearest_of(unsettled)) {
      unsettled(at.cell.y, at.cell.x) = infinity;
      terrain.for_each_neighbour(at.cell, [&](Cell next, double cost) {
        const double distance = at.distance + cost;
        if (distance < distances[next] && distance <= problem.options.max_cost) {
          distances[next] = unsettled(next.y, next.x) = distance;
        }
      });
      tally.expanded_cell();
      problem.progress.advance(0);  // One scan takes long enough to be worth stopping after.
    }
  });
  return {.relaxations = tally.relaxations()};
}

}  // namespace wayfield
