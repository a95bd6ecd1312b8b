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

/// On fewer, sampling the connectedness would take as long as the search.
constexpr std::int64_t least_cells_to_flood = 1 << 12;

int thickness(Size size) { return std::min(size.width, size.height); }

bool queues_beat_tiles(const FieldProblem& problem) {
  if (thickness(problem.costs.size()) < 4) return true;
  if (!problem.survey.has_walls) return false;
  const GroundSample ground = sample_ground(problem.costs);
  return ground.is_cramped() ||
         (ground.roominess < 0.75 && problem.costs.size().cells() > least_cells_to_flood &&
          sample_connectedness(problem.costs) < 0.15);
}

bool rings_beat_tiles(const FieldProblem& problem) {
  const Size size = problem.costs.size();
  if (thickness(size) < 12) return true;
  if (!problem.survey.has_walls) return false;
  const GroundSample ground = sample_ground(problem.costs);
  if (ground.roominess > 0.85) return false;
  if (ground.is_cramped()) return true;
  const bool alone = problem.threads == 1;
  const bool in_cache = size.cells() <= 1 << 19;
  if ((alone || in_cache) && ground.roominess < (alone && in_cache ? 0.6 : 0.5)) return true;
  return size.cells() > least_cells_to_flood && sample_connectedness(problem.costs) < 0.7;
}

}  // namespace

WorkCounters auto_field(const FieldProblem& asked) {
  const Size size = asked.costs.size();
  FieldProblem problem = asked;
  problem.threads =
      std::clamp<int>(std::sqrt(size.cells()) / least_side_per_thread, 1, asked.threads);

  if (bfs_accepts(problem) && rings_beat_tiles(problem)) return bfs_field(problem);
  if (queues_accepts(problem) && queues_beat_tiles(problem)) return queues_field(problem);
  if (thickness(size) < 8 && has_small_whole_steps(problem)) return dial_field(problem);

  if (thickness(size) == 1 || !TileSettler::handles(problem.survey, problem.options.rule))
    return heap_field(problem);
  return delta_tiled_field(problem);
}

}  // namespace wayfield
