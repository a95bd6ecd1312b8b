// A batch is drawn one band of the canvas at a time. Clipping is exact, so the picture does not
// depend on the bands; a band stays in the cache while it is drawn, and no two threads share a
// cell.

#include <algorithm>
#include <bit>
#include <cmath>

#include "grid/threads.hpp"
#include "lines/band.hpp"
#include "wayfield/grid.hpp"

namespace wayfield {
namespace {

/// Setting up a line takes about as long as this many steps.
constexpr double steps_per_setup = 12;
/// Fetching a cache line from beyond the second level takes about as long as this many steps.
constexpr double steps_per_miss = 8;
/// Waking a thread takes about as long as drawing this many steps.
constexpr double steps_per_thread = 150'000;
/// Handing a segment to its bands takes about as long as copying and merging this many cells.
constexpr std::int64_t cells_per_binned_segment = 32;
/// Drawing a step on a band's copy saves about the time of copying this many cells.
constexpr double cells_copied_per_step = 16;
/// Half of a typical second-level cache.
constexpr std::int64_t band_bytes = 512 << 10;
/// In thinner bands, a long line spends more on clipping than on its steps.
constexpr std::int64_t least_thickness = 64;
/// A band's index is a byte, and one value stands for none.
constexpr std::int64_t most_bands = 255;
/// How far past its end points a line can reach, with room for truncating them.
template <class Segments>
constexpr std::int32_t reach = std::is_same_v<Segments, Segment> ? 0 : 3;

/// Bands of 2^shift rows, or of columns on a canvas that is too flat for that.
struct Layout {
  bool of_rows;
  int shift;
  std::int64_t length;

  [[nodiscard]] std::int64_t count() const { return ((length - 1) >> shift) + 1; }

  [[nodiscard]] Box box(std::int64_t band, Size size) const {
    Box cells(size);
    (of_rows ? cells.first.y : cells.first.x) = static_cast<std::int32_t>(band << shift);
    (of_rows ? cells.last.y : cells.last.x) =
        static_cast<std::int32_t>(std::min((band + 1) << shift, length) - 1);
    return cells;
  }
};

Layout choose_layout(Size size, std::int64_t cell_bits, int threads) {
  const bool of_rows = size.height >= std::min<std::int64_t>(size.width, 4 * least_thickness);
  const std::int64_t length = of_rows ? size.height : size.width;
  std::int64_t thickness = 8 * band_bytes / (size.cells() / length * cell_bits);
  if (threads > 1) thickness = std::min(thickness, length / threads);
  thickness = std::max({thickness, least_thickness, 2 * length / (most_bands - 1)});
  const int shift = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(thickness))) - 1;
  return {of_rows, shift, length};
}

/// From a sample of the segments.
template <class S>
double estimate_steps(std::span<const S> segments, Size size) {
  constexpr std::size_t samples = 32;
  // Odd, so that it does not keep meeting the same side of a run of rectangles.
  const std::size_t stride = segments.size() / samples | 1;
  double steps = 0;
  for (std::size_t i = 0; i < segments.size(); i += stride) {
    const auto [from, to] = segments[i];
    // In this order, the NaN of a point that is yet to be refused gives the canvas's side.
    steps += std::max(std::min<double>(size.width, std::abs(1.0 * to.x - from.x) + 1),
                      std::min<double>(size.height, std::abs(1.0 * to.y - from.y) + 1));
  }
  return steps * static_cast<double>(stride);
}

/// In 32 bits and without branches, so that it vectorises.
template <class S>
void fill_ranges(std::span<const S> segments, const Layout layout, std::uint8_t* __restrict first,
                 std::uint8_t* __restrict last) {
  const auto band_of = [layout](auto place) {
    if constexpr (std::is_floating_point_v<decltype(place)>) {
      place = place > -1 ? place : -1;
      place = place < max_cells ? place : max_cells;
    }
    const std::int32_t band = static_cast<std::int32_t>(place) >> layout.shift;
    return std::min<std::int32_t>(std::max(band, 0), most_bands);
  };
  for (std::size_t i = 0; i < segments.size(); ++i) {
    const auto [from, to] = segments[i];
    const auto one = layout.of_rows ? from.y : from.x;
    const auto other = layout.of_rows ? to.y : to.x;
    first[i] = band_of((one < other ? one : other) - reach<S>);
    last[i] = band_of((one < other ? other : one) + reach<S>);
  }
}

template <class S>
BandRanges find_ranges(std::span<const S> segments, Layout layout, int threads) {
  constexpr std::int64_t grain = 1 << 14;
  const std::size_t padded = (segments.size() + 63) / 64 * 64;
  BandRanges ranges{std::vector<std::uint8_t>(padded, most_bands),
                    std::vector<std::uint8_t>(padded)};
  for_each_piece(threads, std::ssize(segments), grain, [&](std::int64_t begin, std::int64_t end) {
    check_points(segments.subspan(begin, end - begin));
    fill_ranges(segments.subspan(begin, end - begin), layout, ranges.first.data() + begin,
                ranges.last.data() + begin);
  });
  return ranges;
}

template <class S>
void draw(const Painter& painter, std::span<const S> segments, const AnyCanvas& canvas, Size size,
          const Control& control) {
  const PaintBand paint = painter.paint;
  const double steps = estimate_steps(segments, size);
  const std::int64_t cell_bytes = std::visit([](auto typed) { return sizeof(typed.ink); }, canvas);
  // At worst, each step fetches a cache line of its own, until all of them have been fetched.
  const auto cache_lines = static_cast<double>(size.cells() * cell_bytes) / 64;
  const double work =
      steps * painter.step_cost + steps_per_setup * static_cast<double>(segments.size()) +
      (cache_lines * 64 > 4 * band_bytes ? std::min(steps, cache_lines) * steps_per_miss : 0);
  const int threads = threads_worth(work / steps_per_thread, control);
  const bool fits_cache = size.cells() * cell_bytes <= band_bytes;
  // A batch that touches each cache line less than once has nothing to keep in the cache.
  const bool sparse = steps < cache_lines;
  // Copies cost time for each cell; bands for each segment, and for cutting the long ones.
  const bool repays_copies =
      std::ssize(segments) * cells_per_binned_segment + steps * painter.step_cost / 4 >
      size.cells() * threads;
  if (threads == 1 ? fits_cache || sparse : fits_cache && repays_copies) {
    Progress progress(control, std::ssize(segments));
    if (threads == 1) {
      check_points(segments);
      Band band(size, steps, segments, nullptr, 0, progress);
      paint(band, canvas);
    } else {
      draw_on_copies(paint, segments, steps, canvas, size, threads, progress);
    }
    progress.finish();
    return;
  }
  const Layout layout = choose_layout(size, painter.on_bit_planes ? 2 : 8 * cell_bytes, threads);
  const BandRanges ranges = find_ranges(segments, layout, threads);
  Progress progress(control, std::ssize(segments) * layout.count());
  for_each_piece(threads, layout.count(), 1, [&](std::int64_t index, std::int64_t /*end*/) {
    Band band(layout.box(index, size), steps / static_cast<double>(layout.count()), segments,
              &ranges, static_cast<std::uint8_t>(index), progress);
    const std::int64_t cells = band.box.size().cells();
    const bool repays_copy = !painter.on_bit_planes && cells * cell_bytes <= 4 * band_bytes &&
                             band.steps * painter.step_cost * cells_copied_per_step > cells;
    const AnyCanvas part =
        std::visit([&](auto all) { return AnyCanvas(all.from(band.box.first)); }, canvas);
    if (repays_copy) {
      paint_on_copy(paint, band, part);
    } else {
      paint(band, part);
    }
  });
  progress.finish();
}

}  // namespace

void draw_in_bands(const Painter& painter, AnySegments segments, const AnyCanvas& canvas, Size size,
                   const Control& control) {
  std::visit([&](auto typed) { draw(painter, typed, canvas, size, control); }, segments);
}

}  // namespace wayfield
