#pragma once

#include <bit>
#include <cstdint>

namespace wayfield {

/// The integer nearest to a value within 2^51 of zero, read from the bits of a sum that has no
/// fraction. Unlike a cast, this vectorises on every instruction set.
[[nodiscard, gnu::always_inline]] inline std::int64_t rounded(double value) {
  constexpr double rounder = 0x1.8p52;
  return std::bit_cast<std::int64_t>(value + rounder) - std::bit_cast<std::int64_t>(rounder);
}

}  // namespace wayfield
