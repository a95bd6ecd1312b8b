#pragma once

#include <algorithm>
#include <atomic>
#include <span>
#include <utility>

#include "paths/field/problem.hpp"

namespace wayfield {

/// The step that all cell-by-cell variants share. Each thread needs its own.
class Relaxer {
 public:
  Relaxer(const FieldProblem& problem, const Terrain& terrain)
      : problem_(problem), terrain_(terrain) {}

  /// Tries every step from the cells, and calls `on_improved` for each distance that fell. A cell
  /// that has since been reached by a shorter way is skipped. With `shared`, other threads may be
  /// doing the same.
  template <bool shared = false, class OnImproved>
  void relax(std::span<const Reached> cells, OnImproved on_improved) {
    const Distances distances = problem_.distances;
    const double max_cost = problem_.options.max_cost;
    for (std::size_t first = 0; first < cells.size(); first += batch_.size()) {
      const auto batch =
          still_best(cells.subspan(first, std::min(batch_.size(), cells.size() - first)));
      const std::size_t count = shared ? terrain_.propose(batch, distances, improved_)
                                       : terrain_.relax(batch, distances, improved_);
      for (const Reached next : std::span(improved_.data(), count)) {
        double& known = distances[next.cell];
        if (next.distance <= max_cost) {
          if (!shared || lower_atomically(known, next.distance)) on_improved(next);
        } else if (!shared && known > max_cost) {
          known = infinity;
        }
      }
      count_expanded(batch.size());
    }
  }

  template <class OnImproved>
  void relax(const Reached& cell, OnImproved on_improved) {
    relax(std::span(&cell, 1), on_improved);
  }

  [[nodiscard]] std::uint64_t relaxations() const {
    return (reported_ + unreported_) * static_cast<std::uint64_t>(problem_.options.rule.moves);
  }

 private:
  static constexpr std::uint64_t cells_per_report = 1 << 13;

  std::span<const Reached> still_best(std::span<const Reached> cells) {
    const Distances distances = problem_.distances;
    std::size_t count = 0;
    for (const Reached at : cells) {
      batch_[count] = at;
      const double known = std::atomic_ref(distances[at.cell]).load(std::memory_order_relaxed);
      count += at.distance <= known ? 1 : 0;
    }
    return {batch_.data(), count};
  }

  static bool lower_atomically(double& stored, double distance) {
    const std::atomic_ref slot(stored);
    for (double known = slot.load(std::memory_order_relaxed); distance < known;) {
      if (slot.compare_exchange_weak(known, distance, std::memory_order_relaxed)) return true;
    }
    return false;
  }

  void count_expanded(std::size_t cells) {
    unreported_ += cells;
    if (unreported_ < cells_per_report) return;
    reported_ += unreported_;
    problem_.progress.advance(static_cast<std::int64_t>(std::exchange(unreported_, 0)));
  }

  const FieldProblem& problem_;
  const Terrain& terrain_;
  std::uint64_t reported_ = 0;
  std::uint64_t unreported_ = 0;
  std::array<Reached, Terrain::most_per_batch> batch_;
  Terrain::Improved improved_;
};

}  // namespace wayfield
