#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "paths/field/problem.hpp"
#include "paths/min_heap.hpp"

namespace wayfield {

/// Cells in buckets of equal width by distance, on a circle that turns as the search advances.
/// The few that lie beyond one turn wait in a heap.
class BucketRing {
 public:
  using Bucket = std::vector<Reached>;
  static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();

  BucketRing(double width, std::size_t least_buckets)
      : per_width_(std::min(1 / width, std::numeric_limits<double>::max())),
        buckets_(std::bit_ceil(std::max<std::size_t>(least_buckets, 64))),
        occupied_(buckets_.size() / 64),
        mask_(static_cast<std::int64_t>(buckets_.size()) - 1) {}

  /// The distance must not lie before the current bucket.
  [[gnu::always_inline]] void push(const Reached& entry) {
    const std::int64_t index = index_of(entry.distance);
    if (index - current_ > mask_) [[unlikely]]
      return beyond_.push(entry);
    Bucket& bucket = buckets_[index & mask_];
    if (bucket.empty()) [[unlikely]]
      open(index & mask_);
    bucket.push_back(entry);
  }

  /// The index of the first bucket that holds a cell, or `none`.
  [[nodiscard]] std::int64_t first_index() const {
    const std::int64_t beyond = beyond_.empty() ? none : index_of(beyond_.top().distance);
    for (std::int64_t index = current_; index - current_ <= mask_; index = (index | 63) + 1) {
      const std::uint64_t ahead = occupied_[(index & mask_) / 64] >> (index & 63);
      if (ahead != 0) return std::min(beyond, index + std::countr_zero(ahead));
    }
    return beyond;
  }

  /// Makes `index`, which is at most `first_index()`, the current bucket.
  void turn_to(std::int64_t index) {
    current_ = index;
    while (!beyond_.empty() && index_of(beyond_.top().distance) == index) push(beyond_.pop());
  }

  [[nodiscard]] Bucket& current() { return buckets_[current_ & mask_]; }

  /// Empties the current bucket into `cells`.
  void take_current(Bucket& cells) {
    cells.clear();
    cells.swap(current());
    if (current().capacity() * buckets_.size() > most_idle_entries) {
      spare_.push_back(std::exchange(current(), {}));
    }
    occupied_[(current_ & mask_) / 64] &= ~(std::uint64_t{1} << (current_ & 63));
  }

 private:
  [[nodiscard]] std::int64_t index_of(double distance) const {
    return static_cast<std::int64_t>(std::min(distance * per_width_, 0x1p62));
  }

  [[gnu::noinline]] void open(std::int64_t slot) {
    occupied_[slot / 64] |= std::uint64_t{1} << slot % 64;
    Bucket& bucket = buckets_[slot];
    if (bucket.capacity() > 0 || spare_.empty()) return;
    bucket = std::move(spare_.back());
    spare_.pop_back();
  }

  /// Large empty buckets pass their storage on, so that memory follows the frontier and not the
  /// ring.
  static constexpr std::size_t most_idle_entries = 1 << 14;

  double per_width_;
  std::vector<Bucket> buckets_;
  std::vector<std::uint64_t> occupied_;
  std::int64_t mask_;
  std::int64_t current_ = 0;
  std::vector<Bucket> spare_;
  MinHeap<Reached, &Reached::distance> beyond_;
};

}  // namespace wayfield
