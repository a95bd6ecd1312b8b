#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "paths/graph/reached.hpp"

namespace wayfield {

/// A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990). An entry waits in the bucket of the
/// highest bit in which its distance differs from the last one popped. The bits of doubles that are
/// not negative order as integers, so real costs work too.
class RadixHeap {
 public:
  [[nodiscard]] bool empty() const { return occupied_ == 0; }

  /// The distance must not be less than the last one popped.
  [[gnu::always_inline]] void push(Reached entry) {
    const int index = std::bit_width(bits_of(entry.distance) ^ last_);
    buckets_[index].push_back(entry);
    occupied_ |= std::uint64_t{1} << index;
  }

  [[gnu::always_inline]] Reached pop() {
    std::vector<Reached>& nearest = buckets_[0];
    if (nearest.empty()) spread_first_bucket();
    const Reached entry = read_fresh(nearest.back());
    nearest.pop_back();
    occupied_ ^= nearest.empty() ? 1 : 0;
    return entry;
  }

 private:
  /// Without the sign, which only -0 can have.
  static std::uint64_t bits_of(double distance) {
    return std::bit_cast<std::uint64_t>(distance) << 1 >> 1;
  }

  /// Its entries share their higher bits with the least of them, so all go to lower buckets.
  [[gnu::noinline]] void spread_first_bucket() {
    std::vector<Reached>& first = buckets_[std::countr_zero(occupied_)];
    occupied_ &= occupied_ - 1;
    last_ = ~std::uint64_t{0};
    for (const Reached& entry : first) last_ = std::min(last_, bits_of(entry.distance));
    for (const Reached& entry : first) push(entry);
    first.clear();
  }

  std::array<std::vector<Reached>, 64> buckets_;
  std::uint64_t occupied_ = 0;
  std::uint64_t last_ = 0;
};

}  // namespace wayfield
