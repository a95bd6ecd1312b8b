// Delta-stepping over cells (Meyer and Sanders, 2003). All cells of the first bucket are relaxed at
// once, in rounds, until the bucket stays empty. Each worker files what it reaches in its own ring,
// so it keeps to its own stretch of the front; it borrows from the others only when it runs out.
// A worker goes on with its own small leftovers without waiting for a round (Zhang et al., 2020).
#pragma once

#include <atomic>
#include <deque>
#include <functional>

#include "paths/field/bucket_ring.hpp"
#include "paths/field/relaxer.hpp"

namespace wayfield {

class DeltaStepping {
 public:
  /// Calls the work once for each of so many workers, in any order or at once.
  using RunWorkers = std::function<void(int, const std::function<void(int)>&)>;

  DeltaStepping(const FieldProblem& problem, double delta);

  WorkCounters solve(const RunWorkers& run);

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

}  // namespace wayfield
