#include "paths/tiled/tile_queues.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <thread>

#include "grid/threads.hpp"

namespace wayfield {
namespace {

/// A busy worker compares its heap with this many others, in rotation, at a cache miss each.
constexpr std::size_t queues_per_comparison = 3;

/// Where tiles come one at a time, as in a spiral, idle workers should get out of the way.
void pause(int looks) {
  constexpr int looks_before_sleeping = 1000;
  if (looks < looks_before_sleeping) return std::this_thread::yield();
  std::this_thread::sleep_for(std::chrono::microseconds(20));
}

}  // namespace

std::optional<WokenTile> TileQueues::Queue::pop_if_within(double limit) {
  std::optional<WokenTile> tile;
  if (!heap.empty() && heap.top().key <= limit) tile = heap.pop();
  least.store(heap.empty() ? infinity : heap.top().key, std::memory_order_relaxed);
  return tile;
}

void TileQueues::add(int worker, WokenTile tile) {
  queues_[worker].heap.push(tile);
  queues_[worker].least = queues_[worker].heap.top().key;
}

TileQueues::Queue& TileQueues::furthest_behind(int worker, std::size_t most_compared) {
  std::size_t& offset = queues_[worker].last_compared;
  Queue* behind = nullptr;
  for (std::size_t i = std::min(most_compared, queues_.size() - 1); i > 0; --i) {
    offset = offset + 1 < queues_.size() ? offset + 1 : 1;
    Queue& other = queues_[(worker + offset) % queues_.size()];
    if (behind == nullptr || other.least < behind->least) behind = &other;
  }
  return behind != nullptr ? *behind : queues_[worker];
}

std::optional<WokenTile> TileQueues::next(int worker, std::span<const WokenTile> woken) {
  Queue& own = queues_[worker];
  Queue& behind = furthest_behind(worker, queues_per_comparison);
  {
    // Filing and taking under one lock keeps a lone tile from hopping between threads.
    const std::lock_guard lock(own.lock);
    for (const WokenTile tile : woken) own.heap.push(tile);
    const auto tile = own.pop_if_within(&behind == &own ? infinity : behind.least + delta_);
    own.upcoming = own.heap.empty() ? std::nullopt : std::optional(own.heap.top().tile);
    if (tile) return tile;
  }
  for (Queue* queue : {&behind, &own}) {
    const std::lock_guard lock(queue->lock);
    if (const auto tile = queue->pop_if_within(infinity)) return tile;
  }
  return wait_for_tile(worker);
}

std::optional<WokenTile> TileQueues::wait_for_tile(int worker) {
  --busy_workers_;
  for (int looks = 0;; pause(++looks)) {
    stop_if_team_failed();
    const bool all_idle = busy_workers_ == 0;
    Queue& behind = furthest_behind(worker, queues_.size());
    if (behind.least == infinity) {
      if (all_idle) return std::nullopt;
      continue;
    }
    ++busy_workers_;
    const std::lock_guard lock(behind.lock);
    if (const auto tile = behind.pop_if_within(infinity)) return tile;
    --busy_workers_;
  }
}

}  // namespace wayfield
