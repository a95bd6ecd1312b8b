#include "bits/bit_plane.hpp"

#include "grid/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bits/bit_plane.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Swaps the off-diagonal quarters of every square of 2 * Half bits, and so on down to single bits
/// (Warren, Hacker's Delight, 7-3).
template <int Half>
HWY_INLINE void transpose(std::uint64_t* HWY_RESTRICT tile) {
  constexpr std::uint64_t low_halves = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
  for (int square = 0; square < 64; square += 2 * Half) {
    for (int row = 0; row < Half; ++row) {
      const std::uint64_t differing =
          ((tile[square + row] >> Half) ^ tile[square + row + Half]) & low_halves;
      tile[square + row] ^= differing << Half;
      tile[square + row + Half] ^= differing;
    }
  }
  if constexpr (Half > 1) transpose<Half / 2>(tile);
}

void merge_tiles(const BitPlane& from, BitPlane& to, Box area) {
  const hn::CappedTag<std::uint64_t, BitPlane::overhang> words;
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(words));
  HWY_ALIGN std::uint64_t tile[64];
  for (std::int64_t y = area.first.y & ~63; y <= area.last.y; y += 64) {
    const std::int64_t height = std::min<std::int64_t>(area.last.y + 1 - y, 64);
    for (std::int64_t x = area.first.x & ~63; x <= area.last.x; x += 64) {
      const std::int64_t width = std::min<std::int64_t>(area.last.x + 1 - x, 64);
      const std::uint64_t* source = from.strip(y / 64) + x;
      auto any = hn::Zero(words);
      for (std::int64_t i = 0; i < 64; i += lanes) {
        auto bits = hn::Zero(words);
        if (i + lanes <= width) {
          bits = hn::LoadU(words, source + i);
        } else if (i < width) {
          bits = hn::IfThenElseZero(hn::FirstN(words, width - i), hn::LoadU(words, source + i));
        }
        hn::Store(bits, words, tile + i);
        any = hn::Or(any, bits);
      }
      if (hn::AllTrue(words, hn::Eq(any, hn::Zero(words)))) continue;
      transpose<32>(tile);
      std::uint64_t* target = to.strip(x / 64) + y;
      for (std::int64_t i = 0; i < height; ++i) target[i] |= tile[i];
    }
  }
}

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(merge_tiles);

void merge_transposed(const BitPlane& from, BitPlane& to, Box area) {
  HWY_DYNAMIC_DISPATCH(merge_tiles)(from, to, area);
}

}  // namespace wayfield
#endif
