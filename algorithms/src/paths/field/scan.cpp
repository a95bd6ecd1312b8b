// Dijkstra's algorithm as he gave it (1959): scan all cells for the nearest unsettled one, settle
// it, and relax its neighbours. Quadratic in the cells. It is the tests' oracle, so it shares no
// loop with the other variants: only the stencil and the cost of a step, which define the problem.

#include <algorithm>

#include "paths/field/variants.hpp"
#include "paths/graph/step_model.hpp"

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
  const Rule& rule = problem.options.rule;
  const Stencil stencil = stencil_of(rule);
  const StepLengths lengths(rule);
  const Distances distances = problem.distances;

  problem.clear_distances();
  Grid<double> unsettled = Grid<double>::Constant(size.height, size.width, infinity);
  for (const Cell source : problem.sources) unsettled(source.y, source.x) = distances[source];

  WorkCounters work;
  for (Reached at = nearest_of(unsettled); at.distance < infinity; at = nearest_of(unsettled)) {
    unsettled(at.cell.y, at.cell.x) = infinity;
    const auto cost_at = [&](Cell offset) { return problem.costs.at(at.cell + offset); };
    for (const Cell direction : std::span(directions).first(stencil.degree())) {
      const Cell next = at.cell + direction;
      if (!size.contains(next)) continue;
      const double offer =
          at.distance + step_cost(rule.step, stencil, direction, lengths.of(direction), cost_at);
      if (offer < distances[next] && offer <= problem.options.max_cost) {
        distances[next] = unsettled(next.y, next.x) = offer;
      }
    }
    work.relaxations += stencil.degree();
    problem.progress.advance(1);
  }
  return work;
}

}  // namespace wayfield
