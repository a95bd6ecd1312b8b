#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "paths/graph/reached.hpp"
#include "paths/search/min_heap.hpp"

namespace wayfield {

/// Cells in buckets of equal width by distance, on a circle that turns as the search advances.
/// The few that lie beyond one turn wait in a heap.
class BucketRing {
 public:
  using Bucket = std::vector<Reached>;
  static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();

  BucketRing(double width, std::size_t least_buckets)
      : per_width_(std::min(rounding_margin / width, std::numeric_limits<double>::max())),
        buckets_(std::bit_ceil(std::max<std::size_t>(least_buckets, 64))),
        occupied_(buckets_.size() / 64),
        mask_(static_cast<std::int64_t>(buckets_.size()) - 1) {}

  /// The distance must not lie before the current bucket.
  [[gnu::always_inline]] void push(Reached entry) {
    const double place = entry.distance * per_width_;
    if (place < end_of_turn_) [[likely]] {
      const auto slot = static_cast<std::size_t>(static_cast<std::int64_t>(place) & mask_);
      if (Bucket& bucket = buckets_[slot]; bucket.size() != bucket.capacity()) [[likely]] {
        if (bucket.empty()) mark(slot);
        bucket.emplace_back(entry.distance, Cell{entry.cell.x, entry.cell.y});
        return;
      }
    }
    push_slowly(entry.distance, entry.cell.x, entry.cell.y);
  }

  /// The index of the first bucket that holds a cell, or `none`.
  [[nodiscard]] std::int64_t first_index() const {
    const std::int64_t beyond = beyond_.empty() ? none : index_of(beyond_.top().distance);
    for (std::int64_t index = current_; index - current_ <= mask_; index = (index | 63) + 1) {
      const std::uint64_t ahead = occupied_[(index & mask_) >> 6] >> (index & 63);
      if (ahead != 0) return std::min(beyond, index + std::countr_zero(ahead));
    }
    return beyond;
  }

  /// Makes `index`, which is at most `first_index()`, the current bucket.
  void turn_to(std::int64_t index) {
    current_ = index;
    end_of_turn_ = index < exact_in_double ? static_cast<double>(index + mask_ + 1) : 0;
    while (!beyond_.empty() && index_of(beyond_.top().distance) == index) {
      const Reached entry = beyond_.pop();
      push_slowly(entry.distance, entry.cell.x, entry.cell.y);
    }
  }

  [[nodiscard]] Bucket& current() { return buckets_[current_ & mask_]; }

  /// Empties the current bucket into `cells`.
  void take_current(Bucket& cells) {
    cells.clear();
    cells.swap(current());
    if (current().capacity() * (mask_ + 1) > most_idle_entries) pass_storage_on();
    occupied_[(current_ & mask_) >> 6] &= ~(std::uint64_t{1} << (current_ & 63));
  }

 private:
  /// Keeps an exact multiple of the width from rounding down into the bucket before.
  static constexpr double rounding_margin = 1 + 0x1p-50;

  static constexpr std::int64_t exact_in_double = std::int64_t{1} << 52;

  /// Large empty buckets pass their storage on, so that memory follows the frontier and not the
  /// ring.
  static constexpr std::size_t most_idle_entries = 1 << 14;

  [[nodiscard]] std::int64_t index_of(double distance) const {
    return static_cast<std::int64_t>(std::min(distance * per_width_, 0x1p62));
  }

  void mark(std::size_t slot) { occupied_[slot / 64] |= std::uint64_t{1} << slot % 64; }

  [[gnu::noinline]] void pass_storage_on() { spare_.push_back(std::exchange(current(), {})); }

  /// It takes plain numbers, or `push` would build an entry in memory for it at every call.
  [[gnu::noinline]] void push_slowly(double distance, std::int32_t x, std::int32_t y) {
    const Reached entry{distance, {x, y}};
    if (index_of(distance) - current_ > mask_) return beyond_.push(entry);
    const auto slot = static_cast<std::size_t>(index_of(distance) & mask_);
    Bucket& bucket = buckets_[slot];
    if (bucket.capacity() == 0 && !spare_.empty()) {
      bucket = std::move(spare_.back());
      spare_.pop_back();
    }
    bucket.push_back(entry);
    mark(slot);
  }

  double per_width_;
  std::vector<Bucket> buckets_;
  std::vector<std::uint64_t> occupied_;
  std::int64_t mask_;
  std::int64_t current_ = 0;
  /// In buckets. Entries below it are known to lie on the circle.
  double end_of_turn_ = 0;
  std::vector<Bucket> spare_;
  MinHeap<Reached, &Reached::distance> beyond_;
};

}  // namespace wayfield
