// Bresenham's cells, a vector of steps at a time. Lines are drawn into bit planes, in which each
// lane sets one bit of its own word, and the planes are painted onto the canvas at the end. That
// last pass visits the whole band, so this suits batches that cover a good part of it.

#include "grid/simd_targets.hpp"
#include "lines/fixed_line.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lines/bresenham_bits.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

class BitPen {
 public:
  explicit BitPen(BitGrid& bits)
      : words_{bits.columns.strip(0), bits.rows.strip(0)},
        strides_{bits.columns.stride(), bits.rows.stride()} {}

  void operator()(const FixedLine line) const {
    constexpr int point = FixedLine::point;
    const hn::CappedTag<std::uint64_t, BitPlane::overhang> d;
    const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
    const std::ptrdiff_t stride = strides_[line.steep];
    const std::int64_t slope = line.slope;
    // Positions count from the strip in which the line starts.
    std::uint64_t* words = words_[line.steep] + (line.across >> 6) * stride + line.along;
    std::int64_t position = ((line.across & 63) << point) + line.offset;
    auto positions = hn::Add(hn::Set(d, position), hn::Mul(hn::Iota(d, 0), hn::Set(d, slope)));
    const auto advance = hn::Set(d, slope * lanes);
    const auto odd_strip = hn::Set(d, std::uint64_t{64} << point);
    const auto draw_block = [&](std::int64_t used) HWY_ATTR {
      const auto bit = hn::And(hn::ShiftRight<point>(positions), hn::Set(d, 63));
      const auto bits = hn::IfThenElseZero(hn::FirstN(d, used), hn::Shl(hn::Set(d, 1), bit));
      // The steps lie in the strip of the first one, or from some lane on in that of the last.
      const std::int64_t first_strip = position >> (point + 6);
      const std::int64_t last_strip = (position + (used - 1) * slope) >> (point + 6);
      const auto mark = [&](std::int64_t strip, auto marks) HWY_ATTR {
        hn::StoreU(hn::Or(hn::LoadU(d, words + strip * stride), marks), d, words + strip * stride);
      };
      if (first_strip == last_strip) {
        mark(first_strip, bits);
      } else {
        const auto moved = hn::TestBit(hn::Xor(positions, hn::Set(d, position)), odd_strip);
        mark(first_strip, hn::IfThenZeroElse(moved, bits));
        mark(last_strip, hn::IfThenElseZero(moved, bits));
      }
    };
    std::int64_t left = line.count;
    for (; left > lanes; left -= lanes, words += lanes) {
      draw_block(lanes);
      positions = hn::Add(positions, advance);
      position += slope * lanes;
    }
    draw_block(left);
  }

 private:
  std::uint64_t* words_[2];
  std::ptrdiff_t strides_[2];
};

HWY_FLATTEN void draw_bits(Band& band, BitGrid& bits) { for_each_fixed_line(band, BitPen(bits)); }

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(draw_bits);

void paint_bresenham_bits(Band& band, const AnyCanvas& canvas) {
  BitGrid bits(band.box.size());
  HWY_DYNAMIC_DISPATCH(draw_bits)(band, bits);
  merge_transposed(bits.columns, bits.rows, bits.size);
  paint_bits(bits.rows, bits.size, canvas);
}

}  // namespace wayfield
#endif
