// Delta-stepping over cells (Meyer and Sanders, 2003). All cells of the first bucket are relaxed at
// once, in rounds, until the bucket stays empty. Each worker files what it reaches in its own ring,
// so it keeps to its own stretch of the front; it borrows from the others only when it runs out.
// A worker goes on with its own small leftovers without waiting for a round (Zhang et al., 2020).
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>

#include "paths/field/bucket_ring.hpp"

namespace wayfield {

/// `run_workers(count, work)` calls `work(worker)` once for each worker, in any order or at once.
template <class RunWorkers>
class DeltaStepping {
 public:
  DeltaStepping(const FieldProblem& problem, double delta, RunWorkers run_workers)
      : problem_(problem), run_workers_(run_workers) {
    for (int i = 0; i < problem.threads; ++i) workers_.emplace_back(problem, delta);
    for (const Cell source : problem.sources) workers_.front().ring.push({0, source});
  }

  template <class Terrain>
  WorkCounters solve(const Terrain& terrain) {
    WorkCounters work;
    std::int64_t last = BucketRing::none;
    for (auto index = first_index(); index != BucketRing::none; index = first_index()) {
      work.buckets += std::exchange(last, index) != index ? 1 : 0;
      if (start_round(index) < least_parallel_round || workers_.size() == 1) {
        work_round<false>(terrain, 0);
      } else {
        run_workers_(problem_.threads, [&](int worker) { work_round<true>(terrain, worker); });
      }
    }
    for (const Worker& worker : workers_) work.relaxations += worker.tally.relaxations();
    return work;
  }

 private:
  /// Fewer cells than this take less time than starting the other threads.
  static constexpr std::size_t least_parallel_round = 512;
  /// More leftovers than this are worth sharing out in a new round.
  static constexpr std::size_t most_kept_leftovers = 1024;
  static constexpr std::size_t cells_per_claim = 128;
  static constexpr std::size_t buckets_per_ring = 256;

  struct alignas(128) Worker {
    Worker(const FieldProblem& problem, double delta) : ring(delta, buckets_per_ring), tally(problem) {}

    BucketRing ring;
    Tally tally;
    BucketRing::Bucket leftovers;
    /// Its share of this round, from which any worker may claim cells.
    alignas(128) BucketRing::Bucket share;
    std::atomic<std::size_t> claimed{0};
  };

  [[nodiscard]] std::int64_t first_index() const {
    std::int64_t first = BucketRing::none;
    for (const Worker& worker : workers_) first = std::min(first, worker.ring.first_index());
    return first;
  }

  std::size_t start_round(std::int64_t index) {
    std::size_t cells = 0;
    for (Worker& worker : workers_) {
      worker.ring.turn_to(index);
      worker.ring.take_current(worker.share);
      worker.claimed.store(0, std::memory_order_relaxed);
      cells += worker.share.size();
    }
    return cells;
  }

  template <bool shared, class Terrain>
  void work_round(const Terrain& terrain, std::size_t self) {
    Worker& worker = workers_[self];
    for (std::size_t turn = 0; turn < workers_.size(); ++turn) {
      Worker& lender = workers_[(self + turn) % workers_.size()];
      const std::span<const Reached> share = lender.share;
      while (lender.claimed.load(std::memory_order_relaxed) < share.size()) {
        const std::size_t first = lender.claimed.fetch_add(cells_per_claim);
        if (first >= share.size()) break;
        relax<shared>(terrain, worker,
                      share.subspan(first, std::min(cells_per_claim, share.size() - first)));
      }
    }
    while (!worker.ring.current().empty() && worker.ring.current().size() <= most_kept_leftovers) {
      worker.ring.take_current(worker.leftovers);
      relax<shared>(terrain, worker, worker.leftovers);
    }
  }

  template <bool shared, class Terrain>
  [[gnu::noinline]] void relax(const Terrain terrain, Worker& worker, std::span<const Reached> cells) {
    const Distances distances = problem_.distances;
    const double max_cost = problem_.options.max_cost;
    for (const Reached at : cells) {
      if (at.distance > std::atomic_ref(distances[at.cell]).load(std::memory_order_relaxed)) continue;
      terrain.for_each_neighbour(at.cell, [&](Cell next, double cost) {
        const double distance = at.distance + cost;
        if (lower<shared>(distances[next], distance, max_cost)) worker.ring.push({distance, next});
      });
      worker.tally.expanded_cell();
    }
  }

  template <bool shared>
  static bool lower(double& stored, double distance, double max_cost) {
    const std::atomic_ref slot(stored);
    double known = slot.load(std::memory_order_relaxed);
    while (distance < known && distance <= max_cost) {
      if constexpr (!shared) {
        stored = distance;
        return true;
      }
      if (slot.compare_exchange_weak(known, distance, std::memory_order_relaxed)) return true;
    }
    return false;
  }

  const FieldProblem& problem_;
  RunWorkers run_workers_;
  std::deque<Worker> workers_;
};

}  // namespace wayfield
