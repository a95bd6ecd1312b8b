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

  /// A line restated to run up its plane's steps, with positions counted from its first strip.
  struct Stroke {
    std::uint64_t* words;
    std::ptrdiff_t stride;
    std::int64_t count;
    std::int64_t position;
    std::int64_t slope;
  };

  [[nodiscard]] Stroke prepare(const CellLine& line) const {
    const std::int64_t x = line.first.x - origin_.x;
    const std::int64_t y = line.first.y - origin_.y;
    const std::int64_t steep = line.major.y & 1;
    const std::int64_t along = x + ((y - x) & -steep);
    const std::int64_t across = x + y - along;
    // All ones where the line runs toward smaller coordinates.
    const std::int64_t backward = (line.major.x + line.major.y) >> 1;
    const std::int64_t falling = (line.minor.x + line.minor.y) >> 1;
    const auto count = static_cast<std::int64_t>(line.count);
    const std::int64_t skipped = (count - 1) & backward;
    const auto [start, slope] = fixed_line(line);
    return {words_[steep] + (across >> 6) * strides_[steep] + along - skipped, strides_[steep],
            count, (((across & 63) - falling) << point) + ((start + skipped * slope) ^ falling),
            slope * ((backward ^ falling) | 1)};
  }

  static void draw(const Stroke& stroke) {
    const hn::CappedTag<std::uint64_t, BitPlane::overhang> d;
    const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
    const std::ptrdiff_t stride = stroke.stride;
    const std::int64_t slope = stroke.slope;
    std::uint64_t* words = stroke.words;
    std::int64_t position = stroke.position;
    // Highway has no 64-bit product, so each lane sums the slope over the bits of its index.
    auto positions = hn::Set(d, position);
    auto advance = hn::Set(d, slope);
    for (std::int64_t power = 1; power < lanes; power *= 2) {
      const auto has_power = hn::TestBit(hn::Iota(d, 0), hn::Set(d, power));
      positions = hn::Add(positions, hn::IfThenElseZero(has_power, advance));
      advance = hn::Add(advance, advance);
    }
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
    std::int64_t left = stroke.count;
    for (; left > lanes; left -= lanes, words += lanes) {
      draw_block(lanes);
      positions = hn::Add(positions, advance);
      position += slope * lanes;
    }
    draw_block(left);
  }

 private:
  static constexpr int point = FixedLine::fraction_bits;

  Cell origin_;
  std::uint64_t* words_[2];
  std::ptrdiff_t strides_[2];
};

HWY_FLATTEN void draw_bits(Band& band, BitGrid& bits) {
  draw_clipped(band, BitPen(bits, band.box.first));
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
