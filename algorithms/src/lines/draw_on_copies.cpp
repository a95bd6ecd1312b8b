// Drawing on copies of the cells. On a canvas that fits the cache, bands save nothing and cost a
// pass over the segments; instead, each thread draws its share of them on a copy of the canvas, and
// the copies are merged. On a larger one, a crowded band is copied out and back.

#include <algorithm>
#include <bit>

#include "grid/threads.hpp"
#include "lines/band.hpp"
#include "wayfield/grid.hpp"

namespace wayfield {
namespace {

/// An odd number of cache lines. Rows a power of two apart would compete for the same sets.
template <class T>
std::int64_t padded_stride(std::int32_t width) {
  constexpr std::int64_t cache_line = 64 / sizeof(T);
  // Padding would multiply the size of a narrow canvas.
  if (width < 2 * cache_line) return width;
  return ((width + cache_line - 1) / cache_line | 1) * cache_line;
}

template <class T>
void copy_cells(Canvas<T> from, Canvas<T> to, Size size) {
  for (Cell row; row.y < size.height; ++row.y)
    std::copy_n(&from.cells[row], size.width, &to.cells[row]);
}

/// Takes into `one` what `other` changed. Where both changed a cell, they hold the same ink, or
/// else Wu's rule wants the greater. Cells are compared by their bits, since they may be NaN.
template <class T>
void merge_row(const T* before, T* one, const T* other, std::int32_t count) {
  using Bits = std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint32_t>;
  for (std::int32_t x = 0; x < count; ++x) {
    const auto old = std::bit_cast<Bits>(before[x]);
    const auto ours = std::bit_cast<Bits>(one[x]);
    const auto theirs = std::bit_cast<Bits>(other[x]);
    const bool taken = (theirs != old) & ((ours == old) | (other[x] > one[x]));
    one[x] = std::bit_cast<T>(taken ? theirs : ours);
  }
}

template <class T>
void draw(PaintBand paint, AnySegments segments, double steps, Canvas<T> canvas, Size size,
          int threads, Progress& progress) {
  // Kept for the next call, whose page faults would otherwise cost more than a small batch.
  thread_local std::vector<Grid<T>> kept;
  std::vector<Grid<T>> copies = std::move(kept);
  copies.resize(threads);
  const std::int64_t stride = padded_stride<T>(size.width);
  run_workers(threads, [&](int worker) {
    const auto share_of = [&](auto all) {
      const std::size_t begin = all.size() * worker / threads;
      return AnySegments(all.subspan(begin, all.size() * (worker + 1) / threads - begin));
    };
    const AnySegments share = std::visit(share_of, segments);
    check_points(share);
    copies[worker].resize(size.height, stride);
    const Canvas<T> copy{span_of(copies[worker]), canvas.ink};
    copy_cells(canvas, copy, size);
    Band band(size, steps / threads, share, nullptr, 0, progress);
    paint(band, copy);
  });
  for (std::int32_t y = 0; y < size.height; ++y) {
    for (int worker = 1; worker < threads; ++worker) {
      merge_row(&canvas.cells[{0, y}], &copies[0](y, 0), &copies[worker](y, 0), size.width);
    }
    std::copy_n(&copies[0](y, 0), size.width, &canvas.cells[{0, y}]);
  }
  kept = std::move(copies);
}

template <class T>
void paint_band(PaintBand paint, Band& band, Canvas<T> canvas) {
  const Size size = band.box.size();
  const std::int64_t stride = padded_stride<T>(size.width);
  // Taken out while in use, since the progress callback may draw too.
  thread_local std::vector<T> kept;
  std::vector<T> rows = std::move(kept);
  rows.resize(stride * size.height);
  const Canvas<T> copy{CellSpan<T>(rows.data(), size.height, stride), canvas.ink};
  copy_cells(canvas, copy, size);
  paint(band, copy);
  copy_cells(copy, canvas, size);
  kept = std::move(rows);
}

}  // namespace

void paint_on_copy(PaintBand paint, Band& band, const AnyCanvas& canvas) {
  std::visit([&](auto cells) { paint_band(paint, band, cells); }, canvas);
}

void draw_on_copies(PaintBand paint, AnySegments segments, double steps, const AnyCanvas& canvas,
                    Size size, int threads, Progress& progress) {
  std::visit([&](auto cells) { draw(paint, segments, steps, cells, size, threads, progress); },
             canvas);
}

}  // namespace wayfield
