// A batch is drawn one band of the canvas at a time. Clipping is exact, so the picture does not
// depend on the bands; a band stays in the cache while it is drawn, and no two threads share a
// cell.

#include <algorithm>
#include <bit>
#include <cmath>

#include "grid/threads.hpp"
#include "lines/band.hpp"
#include "lines/threads_worth.hpp"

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
/// Half of a typical second-level cache.
constexpr std::int64_t band_bytes = 512 << 10;
/// In thinner bands, a long line spends more on clipping than on its steps.
constexpr std::int64_t least_thickness = 64;
/// A band's index is a byte, and one value stands for none.
constexpr std::int64_t most_bands = 255;
/// How far past its end points a line can reach, with room for truncating them.
template <class Segments>
constexpr std::int64_t reach = std::is_same_v<Segments, Segment> ? 0 : 3;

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

Layout choose_layout(Size size, std::int64_t cell_bytes, int threads) {
  const bool of_rows = size.height >= std::min<std::int64_t>(size.width, 4 * least_thickness);
  const std::int64_t length = of_rows ? size.height : size.width;
  std::int64_t thickness = band_bytes / (size.cells() / length * cell_bytes);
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

template <class S>
BandRanges find_ranges(std::span<const S> segments, Layout layout, int threads) {
  constexpr std::int64_t grain = 1 << 15;
  const std::size_t padded = (segments.size() + 63) / 64 * 64;
  BandRanges ranges{std::vector<std::uint8_t>(padded, most_bands),
                    std::vector<std::uint8_t>(padded)};
  for_each_piece(threads, std::ssize(segments), grain, [&](std::int64_t begin, std::int64_t end) {
    check_points(segments.subspan(begin, end - begin));
    const S* given = segments.data();
    std::uint8_t* first = ranges.first.data();
    std::uint8_t* last = ranges.last.data();
    const auto [of_rows, shift, length] = layout;
    for (std::int64_t i = begin; i < end; ++i) {
      const auto one = static_cast<std::int64_t>(of_rows ? given[i].from.y : given[i].from.x);
      const auto other = static_cast<std::int64_t>(of_rows ? given[i].to.y : given[i].to.x);
      const std::int64_t low = std::min(one, other) - reach<S>;
      const std::int64_t high = std::max(one, other) + reach<S>;
      first[i] = std::clamp<std::int64_t>(low >> shift, 0, most_bands);
      last[i] = std::clamp<std::int64_t>(high >> shift, 0, most_bands);
    }
  });
  return ranges;
}

template <class S>
void draw(PaintBand paint, double step_cost, std::span<const S> segments, const AnyCanvas& canvas,
          Size size, const Control& control) {
  const double steps = estimate_steps(segments, size);
  const std::int64_t cell_bytes = std::visit([](auto typed) { return sizeof(typed.ink); }, canvas);
  // At worst, each step fetches a cache line of its own, until all of them have been fetched.
  const auto cache_lines = static_cast<double>(size.cells() * cell_bytes) / 64;
  const double work =
      steps * step_cost + steps_per_setup * static_cast<double>(segments.size()) +
      (cache_lines * 64 > 4 * band_bytes ? std::min(steps, cache_lines) * steps_per_miss : 0);
  const int threads = threads_worth(work / steps_per_thread, control);
  const bool fits_cache = size.cells() * cell_bytes <= band_bytes;
  // A batch that touches each cache line less than once has nothing to keep in the cache.
  const bool sparse = steps < cache_lines;
  // Copies cost time for each cell; bands for each segment, and for cutting the long ones.
  const bool repays_copies =
      std::ssize(segments) * cells_per_binned_segment + steps * step_cost / 4 >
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
  const Layout layout = choose_layout(size, cell_bytes, threads);
  const BandRanges ranges = find_ranges(segments, layout, threads);
  Progress progress(control, std::ssize(segments) * layout.count());
  for_each_piece(threads, layout.count(), 1, [&](std::int64_t index, std::int64_t /*end*/) {
    Band band(layout.box(index, size), steps / static_cast<double>(layout.count()), segments,
              &ranges, static_cast<std::uint8_t>(index), progress);
    paint(band, canvas);
  });
  progress.finish();
}

}  // namespace

void draw_in_bands(PaintBand paint, double step_cost, AnySegments segments, const AnyCanvas& canvas,
                   Size size, const Control& control) {
  std::visit([&](auto typed) { draw(paint, step_cost, typed, canvas, size, control); }, segments);
}

}  // namespace wayfield
