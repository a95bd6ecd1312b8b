// Dijkstra's algorithm as he gave it (1959): scan all cells for the nearest unsettled one, settle
// it, and relax its neighbours. Quadratic in the cells, and plain enough to be the tests' oracle.

#include <algorithm>

#include "paths/field/relaxer.hpp"
#include "paths/field/variants.hpp"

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
  const Size size = problem.costs.size();
  problem.clear_distances();
  Grid<double> unsettled = Grid<double>::Constant(size.height, size.width, infinity);
  for (const Cell source : problem.sources) unsettled(source.y, source.x) = 0;

  const auto terrain = Terrain::make(problem.costs, problem.options.rule);
  Relaxer relaxer(problem, *terrain);
  for (Reached at = nearest_of(unsettled); at.distance < infinity; at = nearest_of(unsettled)) {
    unsettled(at.cell.y, at.cell.x) = infinity;
    relaxer.relax(at, [&](Reached next) { unsettled(next.cell.y, next.cell.x) = next.distance; });
    problem.progress.advance(0);  // One scan takes long enough to be worth stopping after.
  }
  return {.relaxations = relaxer.relaxations()};
}

}  // namespace wayfield
