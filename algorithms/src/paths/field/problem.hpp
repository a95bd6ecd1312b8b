#pragma once

#include <optional>
#include <span>

#include "grid/progress.hpp"
#include "paths/ground_sample.hpp"
#include "paths/survey.hpp"
#include "paths/terrain.hpp"
#include "wayfield/distance.hpp"

namespace wayfield {

/// A distance field to compute. Its input has been checked.
struct FieldProblem {
  const CostView& costs;
  const Survey& survey;
  std::span<const Cell> sources;
  const DistanceOptions& options;
  /// Uninitialised at the start.
  Distances distances;
  int threads;
  /// Counts cells.
  Progress& progress;

  /// Puts the sources at 0 and all else out of reach.
  void clear_distances() const;

  /// Sampled on first use, which must come before any worker starts.
  [[nodiscard]] const GroundSample& ground() const {
    if (!sampled_ground) sampled_ground = sample_ground(costs);
    return *sampled_ground;
  }
  mutable std::optional<GroundSample> sampled_ground{};
};

}  // namespace wayfield
