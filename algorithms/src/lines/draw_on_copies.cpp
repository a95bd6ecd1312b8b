// On a canvas that fits the cache, bands save nothing and cost a pass over the segments. Instead,
// each thread draws its share of them on a copy of the canvas, and the copies are merged.

#include <bit>

#include "grid/threads.hpp"
#include "lines/band.hpp"
#include "wayfield/grid.hpp"

namespace wayfield {
namespace {

/// By bits, since a canvas may hold NaN.
template <class T>
bool same(T one, T other) {
  using Bits = std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint32_t>;
  return std::bit_cast<Bits>(one) == std::bit_cast<Bits>(other);
}

template <class T>
void draw(PaintBand paint, AnySegments segments, double steps, Canvas<T> canvas, Size size,
          int threads, Progress& progress) {
  Eigen::Map<Grid<T>, Eigen::Unaligned, Eigen::OuterStride<>> cells(
      canvas.cells, size.height, size.width, Eigen::OuterStride<>(canvas.stride));
  std::vector<Grid<T>> copies(threads);
  run_workers(threads, [&](int worker) {
    const auto share_of = [&](auto all) {
      const std::size_t begin = all.size() * worker / threads;
      return AnySegments(all.subspan(begin, all.size() * (worker + 1) / threads - begin));
    };
    const AnySegments share = std::visit(share_of, segments);
    check_points(share);
    copies[worker] = cells;
    Band band(size, steps / threads, share, nullptr, 0, progress);
    paint(band, Canvas<T>{copies[worker].data(), size.width, canvas.ink});
  });
  // Copies that changed the same cell hold the same ink, or else Wu's rule wants the greater.
  const auto merged = [](T before, T one, T other) {
    const T greater = one > other ? one : other;
    const T changed = same(one, before) ? other : greater;
    return same(other, before) ? one : changed;
  };
  for (int worker = 1; worker < threads; ++worker) {
    for (std::int32_t y = 0; y < size.height; ++y) {
      const T* before = &cells(y, 0);
      const T* other = &copies[worker](y, 0);
      T* one = &copies[0](y, 0);
      for (std::int32_t x = 0; x < size.width; ++x) one[x] = merged(before[x], one[x], other[x]);
    }
  }
  cells = copies[0];
}

}  // namespace

void draw_on_copies(PaintBand paint, AnySegments segments, double steps, const AnyCanvas& canvas,
                    Size size, int threads, Progress& progress) {
  std::visit([&](auto cells) { draw(paint, segments, steps, cells, size, threads, progress); },
             canvas);
}

}  // namespace wayfield
