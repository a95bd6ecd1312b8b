// Delta-stepping over cells (Meyer and Sanders, 2003). All cells of the first bucket are relaxed at
// once, in rounds, until the bucket stays empty. Each worker files what it reaches in its own ring,
// so it keeps to its own stretch of the frontier; it borrows from the others only when it runs out.
// A worker goes on with its own small leftovers without waiting for a round (Zhang et al., 2020).

#include <algorithm>
#include <atomic>
#include <deque>

#include "grid/threads.hpp"
#include "paths/field/relaxer.hpp"
#include "paths/field/variants.hpp"
#include "paths/search/bucket_ring.hpp"

namespace wayfield {
namespace {

/// Fewer cells than this for each worker take less time than starting it.
constexpr std::size_t least_cells_per_worker = 256;
/// More leftovers than this are worth sharing out in a new round.
constexpr std::size_t most_kept_leftovers = 1024;
constexpr std::size_t cells_per_claim = 2 * Terrain::most_per_batch;
constexpr std::size_t buckets_per_ring = 256;

class DeltaStepping {
 public:
  DeltaStepping(const FieldProblem& problem, double delta);

  WorkCounters solve();

 private:
  struct alignas(128) Worker {
    Worker(const FieldProblem& problem, const Terrain& terrain, double delta);

    BucketRing ring;
    Relaxer relaxer;
    BucketRing::Bucket leftovers;
    /// Its share of this round, from which any worker may claim cells.
    alignas(128) BucketRing::Bucket share;
    std::atomic<std::size_t> claimed{0};
  };

  [[nodiscard]] std::int64_t first_index() const;
  std::size_t start_round(std::int64_t index);
  template <bool shared>
  void work_round(std::size_t self);

  std::unique_ptr<Terrain> terrain_;
  std::deque<Worker> workers_;
};

DeltaStepping::Worker::Worker(const FieldProblem& problem, const Terrain& terrain, double delta)
    : ring(delta, buckets_per_ring), relaxer(problem, terrain) {}

DeltaStepping::DeltaStepping(const FieldProblem& problem, double delta)
    : terrain_(Terrain::make(problem.costs, problem.options.rule)) {
  problem.clear_distances();
  for (int i = 0; i < problem.threads; ++i) workers_.emplace_back(problem, *terrain_, delta);
  for (const Reached seed : problem.seed_cells()) workers_.front().ring.push(seed);
}

std::int64_t DeltaStepping::first_index() const {
  std::int64_t first = BucketRing::none;
  for (const Worker& worker : workers_) first = std::min(first, worker.ring.first_index());
  return first;
}

std::size_t DeltaStepping::start_round(std::int64_t index) {
  std::size_t cells = 0;
  for (Worker& worker : workers_) {
    worker.ring.turn_to(index);
    worker.ring.take_current(worker.share);
    worker.claimed.store(0, std::memory_order_relaxed);
    cells += worker.share.size();
  }
  return cells;
}

template <bool shared>
void DeltaStepping::work_round(std::size_t self) {
  Worker& worker = workers_[self];
  const auto relax = [&](std::span<const Reached> cells) {
    worker.relaxer.relax<shared>(cells, [&](const Reached& next) { worker.ring.push(next); });
  };
  for (std::size_t turn = 0; turn < workers_.size(); ++turn) {
    Worker& lender = workers_[(self + turn) % workers_.size()];
    const std::span<const Reached> share = lender.share;
    while (lender.claimed.load(std::memory_order_relaxed) < share.size()) {
      const std::size_t first = std::min(lender.claimed.fetch_add(cells_per_claim), share.size());
      relax(share.subspan(first, std::min(cells_per_claim, share.size() - first)));
    }
  }
  while (!worker.ring.current().empty() && worker.ring.current().size() <= most_kept_leftovers) {
    worker.ring.take_current(worker.leftovers);
    relax(worker.leftovers);
  }
}

WorkCounters DeltaStepping::solve() {
  WorkCounters work;
  std::int64_t last = BucketRing::none;
  for (auto index = first_index(); index != BucketRing::none; index = first_index()) {
    work.buckets += std::exchange(last, index) != index ? 1 : 0;
    const std::size_t busy = std::min(start_round(index) / least_cells_per_worker, workers_.size());
    if (busy < 2) {
      work_round<false>(0);
    } else {
      run_workers(static_cast<int>(busy), [&](int worker) { work_round<true>(worker); });
    }
  }
  for (const Worker& worker : workers_) work.relaxations += worker.relaxer.relaxations();
  return work;
}

}  // namespace

WorkCounters delta_field(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  double delta = problem.options.delta;
  if (delta == 0) {
    delta = problem.sample().cheap_cost * std::min(rule.cell_width, rule.cell_height);
  }
  return DeltaStepping(problem, delta).solve();
}

}  // namespace wayfield
