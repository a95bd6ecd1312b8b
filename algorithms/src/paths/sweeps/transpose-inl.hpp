// Included once for each instruction set.
#if defined(WAYFIELD_TRANSPOSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_TRANSPOSE_INL
#undef WAYFIELD_TRANSPOSE_INL
#else
#define WAYFIELD_TRANSPOSE_INL
#endif

#include <hwy/highway.h>

#include <bit>

#include "paths/tiled/tiling.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Transposes a square of one vector a side, in registers.
template <int side, class D, class Lane>
HWY_INLINE void transpose_block(D d, const Lane* HWY_RESTRICT from, Lane* HWY_RESTRICT to) {
  constexpr int lanes = hn::MaxLanes(D{});
  hn::Vec<D> rows[lanes];
#pragma GCC unroll 16
  for (int i = 0; i < lanes; ++i) rows[i] = hn::Load(d, from + i * side);
#if HWY_TARGET != HWY_SCALAR
  // Dealing the even lanes from the odd ones rotates the bits of a cell's index by one.
#pragma GCC unroll 4
  for (int round = 1; round < lanes; round *= 2) {
    hn::Vec<D> dealt[lanes];
#pragma GCC unroll 8
    for (int i = 0; i < lanes / 2; ++i) {
      dealt[i] = hn::ConcatEven(d, rows[2 * i + 1], rows[2 * i]);
      dealt[i + lanes / 2] = hn::ConcatOdd(d, rows[2 * i + 1], rows[2 * i]);
    }
#pragma GCC unroll 16
    for (int i = 0; i < lanes; ++i) rows[i] = dealt[i];
  }
#endif
#pragma GCC unroll 16
  for (int i = 0; i < lanes; ++i) hn::Store(rows[i], d, to + i * side);
}

/// Transposes the blocks of a tile in which one of `rows` meets one of `columns`.
template <int side, class Lane>
HWY_NOINLINE void transpose(const Lane* from, Lane* to, LineMask rows, LineMask columns) {
  const hn::CappedTag<Lane, side> d;
  constexpr int lanes = hn::MaxLanes(d);
  constexpr LineMask block = (LineMask{1} << lanes) - 1;
  const auto take_block = [](LineMask& lines) {
    const int first = std::countr_zero(lines) / lanes * lanes;
    lines &= ~(block << first);
    return first;
  };
  while (rows != 0) {
    const int y = take_block(rows);
    for (LineMask rest = columns; rest != 0;) {
      const int x = take_block(rest);
      transpose_block<side>(d, from + y * side + x, to + x * side + y);
    }
  }
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
