#pragma once

#include <cstddef>
#include <span>

#include "grid/progress.hpp"
#include "paths/survey.hpp"
#include "wayfield/distance.hpp"

namespace wayfield {

/// The caller's buffer, indexed by cell.
struct Distances {
  double* first;
  std::ptrdiff_t stride;

  double& operator[](Cell cell) const { return first[cell.y * stride + cell.x]; }
};

/// A cell, and the distance at which it was reached.
struct Reached {
  double distance;
  Cell cell;
};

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
};

/// Counts the cells that one thread expands. Progress needs the count, so counters get it free.
class Tally {
 public:
  explicit Tally(const FieldProblem& problem) : problem_(&problem) {}

  void expanded_cell() {
    if (++cells_ % cells_per_report == 0) problem_->progress.advance(cells_per_report);
  }

  [[nodiscard]] std::uint64_t relaxations() const {
    return cells_ * static_cast<std::uint64_t>(problem_->options.rule.moves);
  }

 private:
  static constexpr std::uint64_t cells_per_report = 1 << 14;

  const FieldProblem* problem_;
  std::uint64_t cells_ = 0;
};

}  // namespace wayfield
