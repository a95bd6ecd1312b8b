#pragma once

#include <algorithm>
#include <functional>

#include "paths/search/bucket_ring.hpp"

namespace wayfield {

/// Dial's queue: it hands out the cells of the first bucket in any order, and then turns to the
/// next.
class BucketQueue {
 public:
  /// Free steps do improve cells of the same bucket. With `free_steps`, a bucket is therefore
  /// sorted, and each distance goes out with all that it reaches for free before the next one.
  BucketQueue(double width, std::size_t buckets, bool free_steps)
      : ring_(width, buckets), free_steps_(free_steps) {}

  [[gnu::always_inline]] void push(Reached entry) { ring_.push(entry); }

  /// Turns to the next bucket, once the last is used up.
  [[gnu::always_inline]] bool empty() {
    if (next_ != end_) [[likely]] {
      return false;
    }
    if (!(free_steps_ ? take_nearest() : take_bucket(batch_))) return true;
    next_ = batch_.data();
    end_ = next_ + batch_.size();
    return false;
  }

  [[gnu::always_inline]] Reached pop() { return read_fresh(*next_++); }

  [[nodiscard]] const Cell* upcoming() const {
    return end_ - next_ > lookahead ? &next_[lookahead].cell : nullptr;
  }

  [[nodiscard]] std::uint64_t buckets_used() const { return buckets_used_; }

 private:
  /// Settling this many cells takes about as long as a fetch from memory.
  static constexpr std::ptrdiff_t lookahead = 16;

  [[gnu::always_inline]] bool take_bucket(BucketRing::Bucket& cells) {
    const std::int64_t index = ring_.first_index();
    if (index == BucketRing::none) return false;
    ring_.turn_to(index);
    ring_.take_current(cells);
    ++buckets_used_;
    return true;
  }

  [[gnu::noinline]] bool take_nearest() {
    if (buckets_used_ > 0) ring_.take_current(batch_);
    if (!batch_.empty()) return true;
    if (sorted_.empty()) {
      if (!take_bucket(sorted_)) return false;
      std::ranges::sort(sorted_, std::greater(), &Reached::distance);
    }
    const double nearest = sorted_.back().distance;
    for (; !sorted_.empty() && sorted_.back().distance == nearest; sorted_.pop_back()) {
      batch_.push_back(sorted_.back());
    }
    return true;
  }

  BucketRing ring_;
  bool free_steps_;
  BucketRing::Bucket sorted_;
  BucketRing::Bucket batch_;
  const Reached* next_ = nullptr;
  const Reached* end_ = nullptr;
  std::uint64_t buckets_used_ = 0;
};

}  // namespace wayfield
