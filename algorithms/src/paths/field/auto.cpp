// Tiles win on nearly all terrain. They lose where the frontier stays only a few cells wide, and
// then only to the plainest searches.

#include <algorithm>
#include <array>
#include <cmath>

#include "paths/field/variants.hpp"
#include "paths/field/vertex_weighted_graph.hpp"

namespace wayfield {
namespace {

/// The maps on which a variant beats the tiles. A map must stay below every limit.
struct Crossover {
  std::string_view variant;
  /// The shorter side, in cells.
  double thickness = infinity;
  /// See TerrainSample and `sample_connectedness`.
  double openness = infinity;
  double connectedness = infinity;
  double cells = infinity;
  /// That the tiles would get.
  double threads = infinity;
  /// Only where every step costs a byte's whole number, which is when buckets are quickest.
  bool whole_steps = false;
};

/// Byte planes of up to 2^19 cells stay in the second-level cache.
constexpr double beyond_the_cache = (1 << 19) + 1;

/// Each limit is where the two times cross on generated maps: strips of rising thickness, obstacles
/// of rising density, and mazes of rising width. The first row that fits, and accepts, is taken.
constexpr auto crossovers = std::to_array<Crossover>({
    {.variant = "bfs", .thickness = 12},                             // A strip.
    {.variant = "bfs", .openness = 0.05},                            // A maze.
    {.variant = "bfs", .openness = 0.5, .threads = 2},               // Clutter, on one thread,
    {.variant = "bfs", .openness = 0.5, .cells = beyond_the_cache},  // in the cache,
    {.variant = "bfs", .openness = 0.6, .cells = beyond_the_cache, .threads = 2},  // or both.
    {.variant = "bfs", .openness = 0.85, .connectedness = 0.7},      // Winding corridors.
    {.variant = "queues", .thickness = 4},                           // A strip.
    {.variant = "queues", .openness = 0.05},                         // A maze.
    {.variant = "queues", .openness = 0.75, .connectedness = 0.15},  // Winding corridors.
    {.variant = "dial", .thickness = 7, .whole_steps = true},        // A strip.
    {.variant = "heap", .thickness = 4},                             // A strip.
});

/// Threads share a frontier, whose length follows the map's side. Less does not repay waking one.
constexpr double least_side_per_thread = 45;

/// Where a tile settles in a pass or two, cores that share no cache lose on smaller maps.
constexpr double least_side_to_share_light_tiles = 512;

/// Fewer fit the cache, and are best cleared by the core that will search them.
constexpr std::int64_t least_cells_to_share_set_up = 1 << 22;

/// On fewer, sampling the connectedness would take as long as the search.
constexpr std::int64_t least_cells_to_flood = 1 << 12;

int threads_for_tiles(const FieldProblem& problem) {
  const double side = std::sqrt(problem.costs.size().cells());
  const int threads = std::clamp<int>(side / least_side_per_thread, 1, problem.threads);
  const bool light = threads > 1 && side < least_side_to_share_light_tiles &&
                     problem.options.rule.moves == Moves::four && routes_run_straight(problem);
  return light ? 1 : threads;
}

/// The cheapest tests come first.
bool fits(const Crossover& row, const FieldProblem& problem, int tile_threads) {
  const Size size = problem.costs.size();
  const auto is_cluttered = [&] {
    return problem.survey.has_walls && problem.sample().openness < row.openness;
  };
  const auto winds = [&] {
    return size.cells() > least_cells_to_flood &&
           sample_connectedness(problem.costs) < row.connectedness;
  };
  return std::min(size.width, size.height) < row.thickness && size.cells() < row.cells &&
         tile_threads < row.threads && (row.openness == infinity || is_cluttered()) &&
         (!row.whole_steps || VertexWeightedGraph::suits(problem)) &&
         !find_field_solver(row.variant).objection_to(problem) &&
         (row.connectedness == infinity || winds());
}

}  // namespace

AutoChoice choose_variant(const FieldProblem& problem) {
  const int tile_threads = threads_for_tiles(problem);
  for (const Crossover& row : crossovers) {
    if (!fits(row, problem, tile_threads)) continue;
    const bool shares_set_up = problem.costs.size().cells() >= least_cells_to_share_set_up;
    return {row.variant, shares_set_up ? problem.threads : 1};
  }
  return {"delta-tiled", tile_threads};
}

WorkCounters auto_field(const FieldProblem& problem) {
  const auto [variant, threads] = choose_variant(problem);
  FieldProblem chosen = problem;
  chosen.threads = threads;
  return find_field_solver(variant).solve(chosen);
}

}  // namespace wayfield
