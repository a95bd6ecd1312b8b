#include "grid/threads.hpp"
#include "paths/field/variants.hpp"
#include "paths/tiled/tile_search.hpp"

namespace wayfield {

namespace {

/// Large tiles have less overhead, but need more passes wherever routes wind.
int choose_side(const FieldProblem& problem) {
  // Threads share a front, whose length follows the map's side: about four large tiles for each.
  const std::int64_t least_side = std::int64_t{256} * problem.threads;
  const bool enough_tiles = problem.costs.size().cells() >= least_side * least_side;
  return routes_run_straight(problem) && enough_tiles ? 64 : 32;
}

}  // namespace

bool routes_run_straight(const FieldProblem& problem) {
  const GroundSample& ground = problem.ground();
  // With 4 moves, routes over real costs are staircases, each stair a pass.
  const bool stairs = problem.options.rule.moves == Moves::four && !problem.survey.whole_numbers;
  return !stairs && ground.roominess > 0.98 && ground.roughness < 0.2 &&
         problem.survey.greatest <= 16 * problem.survey.least;
}

WorkCounters delta_tiled_field(const FieldProblem& problem) {
  const DistanceOptions& options = problem.options;
  if (!TileSettler::handles(problem.survey, options.rule)) {
    throw Declined("delta-tiled declines: the mean of costs below 5e-308");
  }
  const int side = options.tile != 0 ? options.tile : choose_side(problem);
  const double length = std::min(options.rule.cell_width, options.rule.cell_height);
  const double delta =
      options.delta != 0 ? options.delta : problem.ground().cheap_cost * length * side;
  TileSearch search(problem, side, delta);
  run_workers(problem.threads, [&](int worker) { search.work(worker); });
  return search.finish();
}

}  // namespace wayfield
