#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <span>
#include <utility>

#include "paths/field/problem.hpp"
#include "paths/graph/terrain.hpp"

namespace wayfield {

/// Relaxes cells in batches, for searches that may visit a cell more than once. It keeps to the
/// maximum cost and reports progress. Each thread needs its own.
class Relaxer {
 public:
  Relaxer(const FieldProblem& problem, const Terrain& terrain)
      : problem_(problem), terrain_(terrain), tally_(problem.progress) {}

  /// Tries every step from the cells, and calls `on_improved` for each distance that fell. A cell
  /// that has since been reached by a shorter way is skipped. With `shared`, other threads may be
  /// doing the same.
  template <bool shared = false, class OnImproved>
  void relax(std::span<const Reached> cells, OnImproved on_improved) {
    const Distances distances = problem_.distances;
    const auto take_batch = [&] {
      const auto batch = cells.first(std::min(batch_.size(), cells.size()));
      cells = cells.subspan(batch.size());
      return batch;
    };
    for (Terrain::Batch batch{{}, take_batch()}; !batch.upcoming.empty();) {
      batch = {still_best(batch.upcoming), take_batch()};
      std::size_t count = shared ? terrain_.propose(batch, distances, improved_)
                                 : terrain_.relax(batch, distances, improved_);
      if (problem_.options.max_cost < infinity) count = drop_too_far(count, !shared);
      for (const Reached& next : std::span(improved_.data(), count)) {
        if (!shared || lower_atomically(distances[next.cell], next.distance)) on_improved(next);
      }
      expanded_ += batch.cells.size();
      tally_.add(batch.cells.size());
    }
  }

  template <class OnImproved>
  void relax(const Reached& cell, OnImproved on_improved) {
    relax(std::span(&cell, 1), on_improved);
  }

  [[nodiscard]] std::uint64_t relaxations() const {
    return expanded_ * static_cast<std::uint64_t>(problem_.options.rule.moves);
  }

 private:
  std::span<const Reached> still_best(std::span<const Reached> cells) {
    const Distances distances = problem_.distances;
    std::uint64_t best = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const double known =
          std::atomic_ref(distances[cells[i].cell]).load(std::memory_order_relaxed);
      best |= std::uint64_t{cells[i].distance <= known} << i;
    }
    if (std::countr_one(best) == std::ssize(cells)) return cells;
    std::size_t count = 0;
    for (; best != 0; best &= best - 1) batch_[count++] = cells[std::countr_zero(best)];
    return {batch_.data(), count};
  }

  /// Strikes out the improvements that pass the maximum cost, and undoes them if they were `made`.
  std::size_t drop_too_far(std::size_t count, bool made) {
    const double max_cost = problem_.options.max_cost;
    std::size_t kept = 0;
    for (const Reached next : std::span(improved_.data(), count)) {
      double& known = problem_.distances[next.cell];
      if (next.distance <= max_cost) {
        improved_[kept++] = next;
      } else if (made && known > max_cost) {
        known = infinity;
      }
    }
    return kept;
  }

  static bool lower_atomically(double& stored, double distance) {
    const std::atomic_ref slot(stored);
    for (double known = slot.load(std::memory_order_relaxed); distance < known;) {
      if (slot.compare_exchange_weak(known, distance, std::memory_order_relaxed)) return true;
    }
    return false;
  }

  const FieldProblem& problem_;
  const Terrain& terrain_;
  ProgressTally tally_;
  std::uint64_t expanded_ = 0;
  std::array<Reached, Terrain::most_per_batch> batch_;
  Terrain::Improved improved_;
};

}  // namespace wayfield
