// Bresenham's cells, a vector of steps at a time. Lines are drawn into bit planes, in which each
// lane sets one bit of its own word, and the planes are painted onto the canvas at the end. That
// last pass visits the whole band, so this suits batches that cover a good part of it.

#include "grid/simd_targets.hpp"
#include "lines/clipped_lines.hpp"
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
  BitPen(BitGrid& bits, Cell origin)
      : origin_(origin),
        words_{bits.columns.strip(0), bits.rows.strip(0)},
        strides_{bits.columns.stride(), bits.rows.stride()} {}

  void operator()(const CellLine& line) const {
    constexpr int point = FixedLine::fraction_bits;
    const hn::CappedTag<std::uint64_t, BitPlane::overhang> d;
    const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
    const std::int64_t x = line.first.x - origin_.x;
    const std::int64_t y = line.first.y - origin_.y;
    const int steep = line.major.y & 1;
    const std::int64_t along = x + (y - x) * steep;
    const std::int64_t across = x + y - along;
    const std::int64_t major_sign = line.major.x + line.major.y;
    const std::int64_t minor_sign = line.minor.x + line.minor.y;
    const auto count = static_cast<std::int64_t>(line.count);

    // Restate the line so that it runs up the plane's steps, with positions from its first strip.
    const FixedLine fixed(line);
    const std::int64_t skipped = (count - 1) & (major_sign >> 1);
    const std::int64_t offset = (fixed.start + skipped * fixed.slope) ^ (minor_sign >> 1);
    const std::int64_t slope = fixed.slope * major_sign * minor_sign;
    std::int64_t position = (((across & 63) - (minor_sign >> 1)) << point) + offset;
    const std::ptrdiff_t stride = strides_[steep];
    std::uint64_t* words = words_[steep] + (across >> 6) * stride + along - skipped;

    // Highway has no 64-bit product, so each lane sums the slope over the bits of its index.
    auto positions = hn::Set(d, position);
    for (std::int64_t power = 1; power < lanes; power *= 2) {
      const auto has_power = hn::TestBit(hn::Iota(d, 0), hn::Set(d, power));
      positions = hn::Add(positions, hn::IfThenElseZero(has_power, hn::Set(d, slope * power)));
    }
    const auto advance = hn::Set(d, slope * lanes);
    const auto odd_strip = hn::Set(d, std::uint64_t{64} << point);
    for (std::int64_t left = count; left > 0; left -= lanes, words += lanes) {
      const std::int64_t used = std::min(left, lanes);
      const auto bit = hn::And(hn::ShiftRight<point>(positions), hn::Set(d, 63));
      const auto bits = hn::IfThenElseZero(hn::FirstN(d, used), hn::Shl(hn::Set(d, 1), bit));
      // The steps lie in the strip of the first one, or from some lane on in that of the last.
      const auto moved = hn::TestBit(hn::Xor(positions, hn::Set(d, position)), odd_strip);
      std::uint64_t* first = words + (position >> (point + 6)) * stride;
      std::uint64_t* last = words + ((position + (used - 1) * slope) >> (point + 6)) * stride;
      hn::StoreU(hn::Or(hn::LoadU(d, first), hn::IfThenZeroElse(moved, bits)), d, first);
      if (last != first) {
        hn::StoreU(hn::Or(hn::LoadU(d, last), hn::IfThenElseZero(moved, bits)), d, last);
      }
      positions = hn::Add(positions, advance);
      position += slope * lanes;
    }
  }

 private:
  Cell origin_;
  std::uint64_t* words_[2];
  std::ptrdiff_t strides_[2];
};

HWY_FLATTEN void draw_bits(Band& band, BitGrid& bits) {
  for_each_line(band, BitPen(bits, band.box.first));
}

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
  const auto of_band = [&](auto cells) { return AnyCanvas(cells.from(band.box.first)); };
  paint_bits(bits.rows, bits.size, std::visit(of_band, canvas));
}

}  // namespace wayfield
#endif
