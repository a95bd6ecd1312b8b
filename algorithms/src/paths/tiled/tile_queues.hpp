#pragma once

#include <tbb/spin_mutex.h>

#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "paths/search/min_heap.hpp"
#include "wayfield/grid.hpp"

namespace wayfield {

/// A tile with updates that it has yet to pass on, and the least distance among them.
struct WokenTile {
  double key;
  Cell tile;
};

/// The tiles that wait for a visit, in one heap for each worker. A worker keeps to its own heap,
/// and so to its own stretch of the frontier, until it is more than `delta` ahead of another's.
/// There is no barrier and no common lock, and any one worker can finish alone.
class TileQueues {
 public:
  TileQueues(int workers, double delta) : queues_(workers), delta_(delta) {}

  /// For the seeds, before the workers start.
  void add(int worker, WokenTile tile);

  /// A worker calls this once, then `next` until it returns nothing.
  void join() { ++busy_workers_; }

  /// Files the tiles that a worker's last visit woke, and waits for its next tile.
  [[nodiscard]] std::optional<WokenTile> next(int worker, std::span<const WokenTile> woken);

  /// The tile that a worker will probably get after the one it has.
  [[nodiscard]] std::optional<Cell> upcoming(int worker) const { return queues_[worker].upcoming; }

 private:
  struct alignas(128) Queue {
    tbb::spin_mutex lock;
    MinHeap<WokenTile, &WokenTile::key> heap;
    /// Only its own worker uses these two.
    std::optional<Cell> upcoming;
    std::size_t last_compared = 0;
    /// The key on top of the heap, for others to read without the lock.
    alignas(128) std::atomic<double> least{infinity};

    std::optional<WokenTile> pop_if_within(double limit);
  };

  Queue& furthest_behind(int worker, std::size_t most_compared);
  std::optional<WokenTile> wait_for_tile(int worker);

  std::vector<Queue> queues_;
  double delta_;
  alignas(128) std::atomic<int> busy_workers_{0};
};

}  // namespace wayfield
