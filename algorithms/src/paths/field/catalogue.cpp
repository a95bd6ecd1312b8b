#include "grid/catalogue.hpp"

#include <algorithm>

#include "grid/threads.hpp"
#include "paths/field/variants.hpp"

namespace wayfield {
namespace {

using Solver = WorkCounters (*)(const FieldProblem&);

const Catalogue<Solver>& catalogue() {
  static const Catalogue<Solver> rows{
      {{"scan", "Dijkstra that scans every cell for the nearest; quadratic"}, scan_field},
      {{"heap", "Dijkstra on a heap"}, heap_field},
      {{"dial", "Dial's circular buckets"}, dial_field},
      {{"bfs", "breadth-first rings, where all steps cost the same"}, bfs_field},
      {{"queues", "a queue for each length of step, on ground of one cost"}, queues_field},
      {{"delta", "delta-stepping over cells", true}, delta_field},
      {{"delta-tiled", "delta-stepping over tiles, settled by vector sweeps", true},
       delta_tiled_field},
      {{"auto", "the best of them for the input", true}, auto_field},
  };
  return rows;
}

void check_options(const DistanceOptions& options) {
  check_rule(options.rule);
  if (!(options.max_cost >= 0)) throw InputError("the maximum cost must be 0 or more");
  if (!(options.delta >= 0)) throw InputError("delta must be positive, or 0 to have it chosen");
  if (options.tile != 0 && options.tile != 16 && options.tile != 32 && options.tile != 64) {
    throw InputError("a tile's side must be 16, 32 or 64, or 0 to have it chosen");
  }
}

void check_output(const CostView& costs, const GridRef<double>& distances) {
  check_same_size(costs, size_of(distances), "output");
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

void distance_field(const CostView& costs, const std::vector<Cell>& sources,
                    GridRef<double> distances, const DistanceOptions& options) {
  const Solver solve = catalogue().find(options.algorithm);
  check_options(options);
  check_output(costs, distances);
  if (sources.empty()) throw InputError("a distance field needs at least one source");
  for (const Cell source : sources) check_open_cell(costs, source, "source");

  const int usable = usable_threads(options.control);
  const auto variant = std::ranges::find(distance_variants(), options.algorithm, &Variant::name);
  const int threads = variant->parallel ? usable : 1;
  Progress progress(options.control, costs.size().cells());
  const Survey survey = survey_costs(costs, threads, options.control.stop);
  const WorkCounters work = solve({costs,
                                   survey,
                                   sources,
                                   options,
                                   {distances.data(), distances.outerStride()},
                                   threads,
                                   progress});
  if (options.counters != nullptr) *options.counters = work;
  progress.finish();
}

Grid<double> distance_field(const CostView& costs, const std::vector<Cell>& sources,
                            const DistanceOptions& options) {
  Grid<double> distances = allocate_grid<double>(costs.size());
  distance_field(costs, sources, distances, options);
  return distances;
}

}  // namespace wayfield
