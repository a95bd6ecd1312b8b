#include "grid/catalogue.hpp"

#include <algorithm>

#include "grid/threads.hpp"
#include "paths/field/variants.hpp"
#include "paths/input/checks.hpp"

namespace wayfield {
namespace {

const Catalogue<FieldSolver>& catalogue() {
  static const Catalogue<FieldSolver> rows{
      {{"scan", "Dijkstra that scans every cell for the nearest; quadratic"},
       {scan_field, {.start_values = true}}},
      {{"heap", "Dijkstra on a heap"}, {heap_field, {.start_values = true}}},
      {{"heap4", "Dijkstra on a heap of four children to a node"},
       {heap4_field, {.start_values = true}}},
      {{"radix", "Dijkstra on a radix heap"}, {radix_field, {.start_values = true}}},
      {{"dial", "Dijkstra on Dial's circular buckets"},
       {dial_field, {.start_values = true, .unless = dial_objection}}},
      {{"bfs", "breadth-first rings, where all steps cost the same"},
       {bfs_field, {.unless = bfs_objection}}},
      {{"queues", "a queue for each length of step, on terrain of one cost"},
       {queues_field, {.start_values = true, .unless = queues_objection}}},
      {{"bmssp", "bounded multi-source shortest paths, which sort only some cells"},
       {bmssp_field, {.start_values = true}}},
      {{"sweeping", "fast sweeping over the whole grid; slow where routes wind"},
       {sweeping_field, {.start_values = true}}},
      {{"delta", "delta-stepping over cells", true}, {delta_field, {.start_values = true}}},
      {{"delta-tiled", "delta-stepping over tiles, settled by vector sweeps", true},
       {delta_tiled_field, {.start_values = true}}},
      {{"auto", "the best of them for the input", true}, {auto_field, {.start_values = true}}},
  };
  return rows;
}

void check_options(const DistanceOptions& options) {
  if (!(options.max_cost >= 0)) throw InputError("the maximum cost must be 0 or more");
  if (!(options.delta >= 0)) throw InputError("delta must be positive, or 0 to have it chosen");
  if (options.tile != 0 && options.tile != 16 && options.tile != 32 && options.tile != 64) {
    throw InputError("a tile's side must be 16, 32 or 64, or 0 to have it chosen");
  }
}

void check_apart(const CostView& costs, const GridRef<double>& distances) {
  const auto bytes_of = [](const auto& grid) {
    const auto* last = grid.data() + (grid.rows() - 1) * grid.outerStride() + grid.cols();
    return std::pair(reinterpret_cast<std::uintptr_t>(grid.data()),
                     reinterpret_cast<std::uintptr_t>(last));
  };
  const auto [map_begin, map_end] = costs.visit(bytes_of);
  const auto [begin, end] = bytes_of(distances);
  if (begin < map_end && map_begin < end) throw InputError("the output must not overlap the map");
}

}  // namespace

std::span<const Variant> distance_variants() { return catalogue().variants(); }

const FieldSolver& find_field_solver(std::string_view name) { return catalogue().find(name); }

Objection FieldSolver::objection_to(const FieldProblem& problem) const {
  if (problem.seeds.has_start_values() && !accepts.start_values) return "it takes no start values";
  return accepts.unless != nullptr ? accepts.unless(problem) : std::nullopt;
}

void distance_field(const CostView& costs, const Seeds& seeds, GridRef<double> distances,
                    const DistanceOptions& options) {
  const FieldSolver& solver = find_field_solver(options.algorithm);
  check_options(options);
  check_field_input(costs, seeds, options.rule, size_of(distances), "output");
  check_apart(costs, distances);

  const int usable = usable_threads(options.control);
  const auto variant = std::ranges::find(distance_variants(), options.algorithm, &Variant::name);
  const int threads = variant->parallel ? usable : 1;
  Progress progress(options.control, costs.size().cells());
  const Survey survey = survey_costs(costs, threads, options.control.stop);
  const FieldProblem problem{costs, survey, seeds, options, span_of(distances), threads, progress};
  if (const Objection reason = solver.objection_to(problem)) {
    throw Declined(options.algorithm + " declines: " + std::string(*reason));
  }
  const WorkCounters work = solver.solve(problem);
  if (options.counters != nullptr) *options.counters = work;
  progress.finish();
}

Grid<double> distance_field(const CostView& costs, const Seeds& seeds,
                            const DistanceOptions& options) {
  Grid<double> distances = allocate_grid<double>(costs.size());
  distance_field(costs, seeds, distances, options);
  return distances;
}

}  // namespace wayfield
