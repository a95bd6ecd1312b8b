#include "grid/threads.hpp"
#include "paths/field/delta_stepping.hpp"
#include "paths/field/variants.hpp"
#include "paths/ground_sample.hpp"
#include "paths/terrain.hpp"

namespace wayfield {

WorkCounters delta_field(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  double delta = problem.options.delta;
  if (delta == 0) {
    delta = sample_ground(problem.costs).typical_cost * std::min(rule.cell_width, rule.cell_height);
  }
  problem.clear_distances();
  DeltaStepping stepping(problem, delta, run_workers);
  WorkCounters work;
  with_terrain(problem.costs, rule, [&](const auto& terrain) { work = stepping.solve(terrain); });
  return work;
}

}  // namespace wayfield
