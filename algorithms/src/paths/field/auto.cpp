// Tiles win on nearly all ground. They lose where a front stays only a few cells wide, and then
// only to the plainest searches. The thresholds are where the times cross on generated maps.

#include <algorithm>

#include "paths/field/variants.hpp"
#include "paths/ground_sample.hpp"
#include "paths/tiled/settler.hpp"

namespace wayfield {
namespace {

/// Less work than this does not repay waking a thread.
constexpr std::int64_t least_cells_per_thread = 1 << 14;

bool rings_beat_tiles(const FieldProblem& problem) {
  const Size size = problem.costs.size();
  if (std::min(size.width, size.height) < 12) return true;
  if (!problem.survey.has_walls) return false;
  const GroundSample ground = sample_ground(problem.costs);
  if (ground.roominess > 0.85) return false;
  if (ground.is_cramped()) return true;
  const bool cluttered = ground.roominess < 0.5;
  const bool in_cache = size.cells() <= 1 << 19;
  if (cluttered && (problem.threads == 1 || in_cache)) return true;
  return size.cells() > 1 << 12 && sample_connectedness(problem.costs) < 0.7;
}

}  // namespace

WorkCounters auto_field(const FieldProblem& asked) {
  const Size size = asked.costs.size();
  FieldProblem problem = asked;
  problem.threads =
      std::clamp<std::int64_t>(size.cells() / least_cells_per_thread, 1, asked.threads);

  if (bfs_accepts(problem) && rings_beat_tiles(problem)) return bfs_field(problem);
  const bool is_a_line = size.width == 1 || size.height == 1;
  if (is_a_line || !TileSettler::handles(problem.survey, problem.options.rule))
    return heap_field(problem);
  return delta_tiled_field(problem);
}

}  // namespace wayfield
