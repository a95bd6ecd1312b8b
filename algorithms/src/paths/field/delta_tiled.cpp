// Delta-stepping (Meyer and Sanders, 2003) over tiles, each of which is settled by fast sweeping
// (Zhao, 2005). Any order of visits ends at the same distances; a good order needs fewer of them.

#include "grid/threads.hpp"
#include "paths/field/variants.hpp"
#include "paths/sweeps/flat_kernel.hpp"
#include "paths/tiled/tile_search.hpp"

namespace wayfield {
namespace {

/// Threads share a frontier, whose length follows the map's side: four large tiles for each.
constexpr std::int64_t side_per_thread_for_large_tiles = 256;

/// Past any of these, routes on generated maps wind enough that small tiles are quicker.
constexpr double least_straight_openness = 0.98;
constexpr double most_straight_roughness = 0.2;
constexpr double most_straight_contrast = 16;

/// Large tiles have less overhead, but need more passes wherever routes wind.
int choose_side(const FieldProblem& problem) {
  const std::int64_t least_side = side_per_thread_for_large_tiles * problem.threads;
  const bool enough_tiles = problem.costs.size().cells() >= least_side * least_side;
  return routes_run_straight(problem) && enough_tiles ? 64 : 32;
}

}  // namespace

bool routes_run_straight(const FieldProblem& problem) {
  const TerrainSample& sample = problem.sample();
  // With 4 moves, routes over real costs are staircases, each stair a pass.
  const bool stairs = problem.options.rule.moves == Moves::four && !problem.survey.whole_numbers;
  return !stairs && sample.openness > least_straight_openness &&
         sample.roughness < most_straight_roughness &&
         problem.survey.greatest <= most_straight_contrast * problem.survey.least;
}

WorkCounters delta_tiled_field(const FieldProblem& problem) {
  const DistanceOptions& options = problem.options;
  const int side = options.tile != 0 ? options.tile : choose_side(problem);
  const double length = std::min(options.rule.cell_width, options.rule.cell_height);
  const double delta =
      options.delta != 0 ? options.delta : problem.sample().cheap_cost * length * side;

  const FlatTerrain terrain{problem.costs, problem.survey, options.rule, options.max_cost,
                            survey_starts(problem.seeds)};
  TileSearch search(Tiling(problem.costs.size(), side), problem.seeds, problem.distances,
                    problem.threads, delta, problem.progress);
  run_workers(problem.threads,
              [&](int worker) { search.work(worker, *make_flat_kernel(terrain, side)); });
  WorkCounters work = search.finish();
  if (options.counters != nullptr) work.tile_span = search.span();
  return work;
}

}  // namespace wayfield
