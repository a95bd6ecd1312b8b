// Each type is simply tried in turn. Most that fail do so in the first rows, so the usual price is
// one pass, where a survey and then a conversion would take two.
#include "maps/model/narrow.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <limits>

#include "maps/system/memory_limit.hpp"
#include "maps/system/row_bands.hpp"

namespace wayfield::maps {
namespace {

/// Cells converted at a time: their doubles stay in the first-level cache.
constexpr std::int32_t piece = 1024;

/// Stores the costs, with `mark` for walls, and says whether all read back the same. Both loops
/// are written so that they vectorise: walls lie at random, and a branch on them is dear.
template <class T>
bool store(const double* costs, std::int32_t count, T mark, T* __restrict cells) {
  std::uint64_t error_bits = 0;
  if constexpr (std::is_integral_v<T>) {
    constexpr double least = std::is_signed_v<T> ? -1 : 0;
    constexpr double most = std::numeric_limits<T>::max();
    constexpr double never_whole = 0.5;
    const double marked = mark;
    std::array<std::int32_t, piece> wholes;
    for (std::int32_t i = 0; i < count; ++i) {
      const double unmarked = costs[i] == marked ? never_whole : costs[i];
      const double wanted = costs[i] == infinity ? marked : unmarked;
      const double raised = wanted > least ? wanted : least;
      wholes[i] = static_cast<std::int32_t>(raised < most ? raised : most);
      error_bits |= std::bit_cast<std::uint64_t>(wholes[i] - wanted);
    }
    std::copy_n(wholes.begin(), count, cells);
  } else {
    for (std::int32_t i = 0; i < count; ++i) {
      cells[i] = static_cast<T>(costs[i]);
      error_bits |= std::bit_cast<std::uint64_t>(cells[i] == costs[i] ? 0.0 : 1.0);
    }
  }
  return error_bits == 0;
}

template <class T>
std::optional<Map> try_type(Size size, const CostReader& read, T mark = 0) {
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
