// Tiles win on nearly all ground. They lose where a front stays only a few cells wide, and then
// only to the plainest searches. The thresholds are where the times cross on generated maps.

#include <algorithm>
#include <cmath>

#include "paths/field/variants.hpp"
#include "paths/ground_sample.hpp"
#include "paths/tiled/settler.hpp"

namespace wayfield {
namespace {

/// Threads share a front, whose length follows the map's side. Less does not repay waking one.
constexpr double least_side_per_thread = 45;

/// Where a tile settles in a pass or two, cores that share no cache lose on smaller maps.
constexpr double least_side_to_share_light_tiles = 512;

/// Fewer fit the cache, and are best cleared by the core that will search them.
constexpr std::int64_t least_cells_to_share_set_up = 1 << 22;

/// On fewer, sampling the connectedness would take as long as the search.
constexpr std::int64_t least_cells_to_flood = 1 << 12;

int thickness(Size size) { return std::min(size.width, size.height); }

bool queues_beat_tiles(const FieldProblem& problem) {
  if (thickness(problem.costs.size()) < 4) return true;
  if (!problem.survey.has_walls) return false;
  const GroundSample& ground = problem.ground();
  return ground.is_cramped() ||
         (ground.roominess < 0.75 && problem.costs.size().cells() > least_cells_to_flood &&
          sample_connectedness(problem.costs) < 0.15);
}

bool rings_beat_tiles(const FieldProblem& problem) {
  const Size size = problem.costs.size();
  if (thickness(size) < 12) return true;
  if (!problem.survey.has_walls) return false;
  const GroundSample& ground = problem.ground();
  if (ground.roominess > 0.85) return false;
  if (ground.is_cramped()) return true;
  const bool alone = problem.threads == 1;
  const bool in_cache = size.cells() <= 1 << 19;
  if ((alone || in_cache) && ground.roominess < (alone && in_cache ? 0.6 : 0.5)) return true;
  return size.cells() > least_cells_to_flood && sample_connectedness(problem.costs) < 0.7;
}

int threads_for_tiles(const FieldProblem& problem) {
  const double side = std::sqrt(problem.costs.size().cells());
  const int threads = std::clamp<int>(side / least_side_per_thread, 1, problem.threads);
  const bool light = threads > 1 && side < least_side_to_share_light_tiles &&
                     problem.options.rule.moves == Moves::four && routes_run_straight(problem);
  return light ? 1 : threads;
}

}  // namespace

WorkCounters auto_field(const FieldProblem& asked) {
  const Size size = asked.costs.size();
  FieldProblem tiled = asked;
  tiled.threads = threads_for_tiles(tiled);
  FieldProblem serial = asked;
  if (size.cells() < least_cells_to_share_set_up) serial.threads = 1;

  if (bfs_accepts(serial) && rings_beat_tiles(tiled)) return bfs_field(serial);
  if (queues_accepts(serial) && queues_beat_tiles(tiled)) return queues_field(serial);
  if (thickness(size) < 8 && has_small_whole_steps(serial)) return dial_field(serial);

  if (thickness(size) == 1 || !TileSettler::handles(asked.survey, asked.options.rule))
    return heap_field(serial);
  return delta_tiled_field(tiled);
}

}  // namespace wayfield
