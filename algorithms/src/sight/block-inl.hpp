// A block is one vector of steps along a line's longer axis, by 64 cells across it.

#if defined(WAYFIELD_SIGHT_BLOCK) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_SIGHT_BLOCK
#undef WAYFIELD_SIGHT_BLOCK
#else
#define WAYFIELD_SIGHT_BLOCK
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <cstdint>

#include "bits/bit_plane.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::CappedTag<std::uint64_t, BitPlane::overhang>;
using RealTag = hn::Rebind<double, WordTag>;
using Words = hn::Vec<WordTag>;
using Reals = hn::Vec<RealTag>;

/// Slopes are fractions, held in doubles and moved by this share of themselves to say on which side
/// a tie falls. On a map of 2^31 cells, two different slopes differ by a share of 2^-33 or more and
/// rounding errors are near 2^-52, so every comparison and every rounding to a cell is exact.
constexpr double nudge = 0x1p-42;

/// The steps of a block that starts at `step`. Lanes are in the order of memory, so they count down
/// for a line that runs backward.
HWY_INLINE Reals block_steps(std::int64_t step, std::int64_t direction) {
  const RealTag d;
  const std::int64_t first_lane = step + ((hn::Lanes(d) - 1) & (direction >> 1));
  return hn::Add(hn::Set(d, static_cast<double>(first_lane)),
                 hn::Mul(hn::Iota(d, 0), hn::Set(d, static_cast<double>(direction))));
}

/// Where in a strip that block starts, for a line from `origin`.
HWY_INLINE std::int64_t block_index(std::int64_t origin, std::int64_t step,
                                    std::int64_t direction) {
  return origin + step * direction - ((hn::Lanes(WordTag()) - 1) & (direction >> 1));
}

/// The lane of the earliest step among those set in `lanes`, which is not empty.
HWY_INLINE std::int64_t earliest_lane(hn::Mask<WordTag> lanes, std::int64_t direction) {
  std::uint8_t bytes[8];
  hn::StoreMaskBits(WordTag(), lanes, bytes);
  const std::uint64_t bits = bytes[0];
  const std::int64_t lowest = std::countr_zero(bits);
  const std::int64_t highest = 63 - std::countl_zero(bits);
  return lowest + ((highest - lowest) & (direction >> 1));
}

/// `pattern` shifted to the cell nearest to each position, where bit 0 is the cell `base`.
HWY_INLINE Words shift_to(Words pattern, Reals positions, std::int64_t base) {
  // A sum of this size has no fraction, and its lowest bits are the rounded position.
  const auto rounder = hn::Set(RealTag(), 0x1.8p52 - static_cast<double>(base));
  const Words cells = hn::BitCast(WordTag(), hn::Add(positions, rounder));
  return hn::Shl(pattern, hn::And(cells, hn::Set(WordTag(), 63)));
}

/// The block whose bit 0 is the cell `across`. Bits past the plane's edge are arbitrary.
HWY_INLINE Words load_block(const BitPlane& plane, std::int64_t index, std::int64_t across) {
  const std::int64_t strip = across >> 6;
  const int shift = static_cast<int>(across & 63);
  const Words low = hn::LoadU(WordTag(), plane.strip(strip) + index);
  const Words high =
      hn::LoadU(WordTag(), plane.strip(std::min(strip + 1, plane.last_strip())) + index);
  return hn::Or(hn::ShiftRightSame(low, shift), hn::ShiftLeftSame(hn::Add(high, high), 63 - shift));
}

/// The cells that a line can enter only by a diagonal step between two walls: those with a wall in
/// the step before, and another on the side of the line's origin, which is at bit `origin`.
HWY_INLINE Words pinched(Words walls, Words walls_before, std::int64_t origin) {
  const auto from = [](std::int64_t bit) HWY_ATTR {
    return hn::Set(WordTag(), ~std::uint64_t{0} << std::clamp<std::int64_t>(bit, 0, 63));
  };
  // No line steps diagonally into its origin's own row.
  const Words inward = hn::Or(hn::And(from(origin + 1), hn::ShiftLeft<1>(walls)),
                              hn::AndNot(from(origin), hn::ShiftRight<1>(walls)));
  return hn::And(walls_before, inward);
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
