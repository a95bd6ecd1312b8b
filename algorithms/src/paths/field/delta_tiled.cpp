#include "grid/threads.hpp"
#include "paths/field/variants.hpp"
#include "paths/ground_sample.hpp"
#include "paths/tiled/tile_search.hpp"

namespace wayfield {

WorkCounters delta_tiled_field(const FieldProblem& problem) {
  const DistanceOptions& options = problem.options;
  if (!TileSettler::handles(problem.survey, options.rule)) {
    throw Declined("delta-tiled declines: the mean of costs below 5e-308");
  }
  const GroundSample ground = sample_ground(problem.costs);
  const int side = options.tile != 0 ? options.tile : 32;
  const double length = std::min(options.rule.cell_width, options.rule.cell_height);
  const double delta = options.delta != 0 ? options.delta : ground.cheap_cost * length * side;
  TileSearch search(problem, side, delta);
  run_workers(problem.threads, [&](int worker) { search.work(worker); });
  return search.finish();
}

}  // namespace wayfield
