#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "bits/expand_bits.hpp"
#include "grid/progress.hpp"
#include "wayfield/segment.hpp"

namespace wayfield {

using AnySegments = std::variant<std::span<const Segment>, std::span<const RealSegment>>;

/// For each segment, the first and the last band that it may touch. Both are padded to a multiple
/// of 64 with entries that touch none.
struct BandRanges {
  std::vector<std::uint8_t> first;
  std::vector<std::uint8_t> last;
};

/// A piece of the canvas that one thread draws, and the segments that may cross it.
class Band {
 public:
  /// The most segments that are handed out at a time.
  static constexpr std::size_t chunk = 256;

  /// Without `ranges`, every segment may cross it.
  Band(Box cells, double expected_steps, AnySegments segments, const BandRanges* ranges,
       std::uint8_t index, Progress& progress)
      : box(cells),
        steps(expected_steps),
        segments_(segments),
        ranges_(ranges),
        index_(index),
        progress_(progress) {}

  /// The next few segments, with whole or real end points; none once all have been handed out.
  std::span<const Segment> next_whole();
  std::span<const RealSegment> next_real();

  const Box box;
  /// An estimate of how many steps will be drawn here.
  const double steps;

 private:
  template <class Wanted, class Given>
  std::span<const Wanted> next(std::span<const Given> segments, std::vector<Wanted>& buffer);

  AnySegments segments_;
  const BandRanges* ranges_;
  std::uint8_t index_;
  Progress& progress_;
  std::size_t position_ = 0;
  std::vector<Segment> whole_;
  std::vector<RealSegment> real_;
};

/// A line variant: draws the band's segments, and touches no cell outside its box. The canvas
/// starts at the box's corner.
using PaintBand = void (*)(Band& band, const AnyCanvas& canvas);

struct Painter {
  PaintBand paint;
  /// The time of a step in the cache, roughly, as a multiple of the time in fixed point.
  double step_cost;
  /// Whether a crowded band is drawn on two planes of bits, and not on its cells.
  bool on_bit_planes = false;
};

void paint_bresenham(Band& band, const AnyCanvas& canvas);
void paint_bresenham_fixed(Band& band, const AnyCanvas& canvas);
void paint_bresenham_bits(Band& band, const AnyCanvas& canvas);
void paint_dda(Band& band, const AnyCanvas& canvas);
void paint_wu(Band& band, const AnyCanvas& canvas);

/// Throws InputError for a real end point that is not `in_range`.
void check_points(AnySegments segments);

/// Shares out the segments instead of the canvas. `steps` is an estimate for all of them.
void draw_on_copies(PaintBand paint, AnySegments segments, double steps, const AnyCanvas& canvas,
                    Size size, int threads, Progress& progress);

/// Paints one band by way of a copy, whose rows do not compete for the cache.
void paint_on_copy(PaintBand paint, Band& band, const AnyCanvas& canvas);

/// Cuts the canvas into bands that fit the cache, and paints them in parallel.
void draw_in_bands(const Painter& painter, AnySegments segments, const AnyCanvas& canvas, Size size,
                   const Control& control);

}  // namespace wayfield
