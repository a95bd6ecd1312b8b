#include "paths/field/variants.hpp"
#include "paths/ground_sample.hpp"
#include "paths/tiled/settler.hpp"

namespace wayfield {

WorkCounters auto_field(const FieldProblem& problem) {
  const bool cramped = sample_ground(problem.costs).is_cramped();
  if (cramped && bfs_accepts(problem)) return bfs_field(problem);
  if (cramped && dial_accepts(problem)) return dial_field(problem);
  if (!TileSettler::handles(problem.survey, problem.options.rule)) return heap_field(problem);
  return delta_tiled_field(problem);
}

}  // namespace wayfield
