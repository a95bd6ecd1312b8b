#pragma once

#include <optional>
#include <ranges>
#include <span>

#include "grid/progress.hpp"
#include "paths/graph/reached.hpp"
#include "paths/input/survey.hpp"
#include "paths/input/terrain_sample.hpp"
#include "wayfield/distance.hpp"

namespace wayfield {

/// A distance field to compute: a stencil and a step model, both in `options.rule`, and seeds. Its
/// input has been checked.
struct FieldProblem {
  const CostView& costs;
  const Survey& survey;
  const Seeds& seeds;
  const DistanceOptions& options;
  /// Uninitialised at the start.
  Distances distances;
  int threads;
  /// Counts cells.
  Progress& progress;
  /// All that a variant which takes no start values needs to know of the seeds.
  std::span<const Cell> sources = seeds.sources();

  /// Each source with its start value, unless that is past the maximum cost.
  [[nodiscard]] auto seed_cells() const {
    return std::views::iota(0UZ, seeds.size()) |
           std::views::transform([&](auto i) { return Reached{seeds.start(i), sources[i]}; }) |
           std::views::filter([&](Reached seed) { return seed.distance <= options.max_cost; });
  }

  /// Puts the sources at their start values, and all else out of reach.
  void clear_distances() const;

  [[nodiscard]] bool has_one_cost_and_square_cells() const {
    return survey.least == survey.greatest && options.rule.cell_width == options.rule.cell_height;
  }

  /// Sampled on first use, which must come before any worker starts.
  [[nodiscard]] const TerrainSample& sample() const {
    if (!cached_sample) cached_sample = sample_terrain(costs);
    return *cached_sample;
  }
  mutable std::optional<TerrainSample> cached_sample{};
};

}  // namespace wayfield
