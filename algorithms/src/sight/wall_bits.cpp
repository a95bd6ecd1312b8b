#include "sight/wall_bits.hpp"

#include <array>
#include <bit>

#include "grid/progress.hpp"
#include "grid/threads.hpp"
#include "grid/wall_test.hpp"

namespace wayfield {
namespace {

/// Waking a thread takes about as long as reading this many cells.
constexpr double cells_per_thread = 500'000;

/// One bit for each of up to 64 cells.
template <class T>
[[gnu::always_inline]] inline std::uint64_t pack(const T* cells, int count, WallTest<T> is_wall) {
  std::array<std::uint8_t, 64> flags{};
  for (int i = 0; i < count; ++i) flags[i] = is_wall(cells[i]);
  const auto groups = std::bit_cast<std::array<std::uint64_t, 8>>(flags);
  std::uint64_t word = 0;
  // The product gathers the lowest bits of eight bytes in its top byte.
  for (int i = 0; i * 8 < count; ++i) word |= (groups[i] * 0x0102040810204080 >> 56) << (8 * i);
  return word;
}

template <class T>
void pack_rows(GridView<T> cells, WallTest<T> is_wall, Box area, BitPlane& rows) {
  const std::int32_t width = area.last.x + 1;
  for (std::int32_t y = area.first.y; y <= area.last.y; ++y) {
    const T* row = cells.data() + y * cells.outerStride();
    std::int32_t x = 0;
    for (; x <= width - 64; x += 64) rows.strip(x / 64)[y] = pack(row + x, 64, is_wall);
    if (x < width) rows.strip(x / 64)[y] = pack(row + x, width - x, is_wall);
  }
}

}  // namespace

WallBits::WallBits(const CostView& costs, const Control& control) : BitGrid(costs.size()) {
  const int threads = threads_worth(static_cast<double>(size.cells()) / cells_per_thread, control);
  Progress progress(control, size.height);
  // Whole strips of the columns, so that no two threads share a word.
  const std::int64_t grain = 64 * std::max(1, 1024 / size.width);
  for_each_piece(threads, size.height, grain, [&](std::int64_t begin, std::int64_t end) {
    const auto top = static_cast<std::int32_t>(begin);
    const auto bottom = static_cast<std::int32_t>(end - 1);
    costs.visit([&]<class T>(GridView<T> cells) {
      pack_rows(cells, WallTest<T>(costs.wall()), {{0, top}, {size.width - 1, bottom}}, rows);
    });
    merge_transposed(rows, columns, {{top, 0}, {bottom, size.width - 1}});
    progress.advance(end - begin);
  });
  progress.finish();
}

void WallBits::refuse(const char* subject, Cell cell) const {
  throw CellError(subject, cell,
                  size.contains(cell) ? "is on a wall" : "is off the " + to_string(size) + " map");
}

}  // namespace wayfield
