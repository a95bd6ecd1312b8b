#pragma once

#include <cstdint>

namespace wayfield::maps {

/// SplitMix64 (Steele, Lea and Flood, 2014). Unlike the standard distributions, it gives the same
/// numbers on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1, for a positive `count`.
  std::int32_t below(std::int32_t count) {
    return static_cast<std::int32_t>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }

  /// At least 0 and less than 1.
  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

}  // namespace wayfield::maps
