// Each type is simply tried in turn. Most that fail do so in the first rows, so the usual price is
// one pass, where a survey and then a conversion would take two.
#include "maps/model/narrow.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <limits>

#include "maps/system/memory_limit.hpp"
#include "maps/system/row_bands.hpp"

namespace wayfield::maps {
namespace {

/// Cells converted at a time: their doubles stay in the first-level cache.
constexpr std::int32_t piece = 1024;

/// Stores the costs, with `mark` for walls, and says whether all read back the same.
template <class T>
bool store(const double* costs, std::int32_t count, double mark, T* cells) {
  constexpr double most = std::is_integral_v<T> ? std::numeric_limits<T>::max() : infinity;
  bool exact = true;
  for (std::int32_t i = 0; i < count; ++i) {
    const double wanted = costs[i] == infinity ? mark : costs[i];
    cells[i] = static_cast<T>(
        std::clamp(wanted, std::is_integral_v<T> ? std::min(mark, 0.0) : -most, most));
    exact &= (cells[i] == wanted) & (costs[i] != mark || mark == infinity);
  }
  return exact;
}

template <class T>
std::optional<Map> try_type(Size size, const CostReader& read, double mark = infinity) {
  require_memory(size, sizeof(T), "a map");
  Grid<T> cells = allocate_grid<T>(size);
  std::atomic<bool> exact = true;
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    std::array<double, piece> costs;
    for (std::int32_t y = begin; y < end && exact; ++y) {
      for (std::int32_t x = 0, count = 0; x < size.width; x += count) {
        count = std::min(piece, size.width - x);
        read({x, y}, count, costs.data());
        if (!store(costs.data(), count, mark, &cells(y, x))) exact = false;
      }
    }
  });
  if (!exact) return std::nullopt;
  return Map{std::move(cells), std::is_integral_v<T> ? std::optional<double>(mark) : std::nullopt};
}

/// The narrowest exact map whose cells take fewer than `bytes`.
std::optional<Map> narrower_than(std::size_t bytes, Size size, const CostReader& read) {
  std::optional<Map> map;
  if (bytes > 1) map = try_type<std::uint8_t>(size, read, 0);
  if (bytes > 1 && !map) map = try_type<std::uint8_t>(size, read, 255);
  if (bytes > 2 && !map) map = try_type<std::uint16_t>(size, read, 65535);
  if (bytes > 4 && !map) map = try_type<std::int32_t>(size, read, -1);
  if (bytes > 4 && !map) map = try_type<float>(size, read);
  return map;
}

CostReader reader_of(const CostView& costs) {
  return
      [costs](Cell first, std::int32_t count, double* row) { costs.read_row(first, count, row); };
}

}  // namespace

Map narrowest_map(Size size, const CostReader& read) {
  std::optional<Map> map = narrower_than(sizeof(double), size, read);
  return map ? std::move(*map) : try_type<double>(size, read).value();
}

Map narrowest_map(Raster raster) {
  const CostView values = raster.values();
  const std::size_t bytes = values.visit([]<class T>(GridView<T>) { return sizeof(T); });
  std::optional<Map> map = narrower_than(bytes, values.size(), reader_of(values));
  return map ? std::move(*map) : Map{std::move(raster.cells), raster.nodata};
}

Map with_infinite_walls(const CostView& costs) {
  std::optional<Map> map = try_type<float>(costs.size(), reader_of(costs));
  return map ? std::move(*map) : try_type<double>(costs.size(), reader_of(costs)).value();
}

}  // namespace wayfield::maps
