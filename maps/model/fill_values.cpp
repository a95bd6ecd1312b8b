#include "maps/model/fill_values.hpp"

#include <atomic>
#include <cmath>
#include <span>

#include "maps/system/row_bands.hpp"

namespace wayfield::maps {
namespace {

constexpr double netcdf_fill = 9.969209968386869e36;
constexpr double least_fill = 0.99 * netcdf_fill;

/// "3.4e38" passes for the greatest float32.
bool is_fill(double value) {
  const auto near = [&](double fill) { return std::abs(value / fill - 1) < 1e-3; };
  return near(netcdf_fill) || near(std::numeric_limits<float>::max()) ||
         near(std::numeric_limits<double>::max());
}

/// Like std::ranges::any_of, but in vectors.
template <class T, class Test>
bool any_in(std::span<T> cells, Test test) {
  std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t> found = 0;
  for (const T cell : cells) found |= test(cell);
  return found != 0;
}

template <class T>
bool is_huge(T value) {
  return (value > T{least_fill}) & (value <= std::numeric_limits<T>::max());
}

template <class T>
bool wall_off(Grid<T>& grid, std::optional<double> declared) {
  const auto nodata = static_cast<T>(declared.value_or(0));
  // GDAL's tolerance; or, for an extreme, one that allows for six printed digits.
  const bool extreme = std::abs(nodata) >= 1e30;
  const T slack = std::isfinite(nodata) ? std::abs(nodata) * (extreme ? 1e-5F : 0x1p-21F) : 0;
  const auto is_rounded_nodata = [=](T cell) -> bool {
    return (std::abs(cell - nodata) <= slack) & (extreme | (cell != nodata));
  };
  std::atomic<bool> found = false;
  for_each_band(size_of(grid), [&](std::int32_t begin, std::int32_t end) {
    const std::span band(&grid(begin, 0), (end - begin) * grid.cols());
    if (!any_in(band, [=](T cell) { return is_rounded_nodata(cell) | is_huge(std::abs(cell)); }))
      return;
    for (T& cell : band) {
      if (!is_rounded_nodata(cell) && !(is_huge(std::abs(cell)) && is_fill(std::abs(cell))))
        continue;
      cell = std::numeric_limits<T>::infinity();
      if (!found) found = true;
    }
  });
  return found;
}

}  // namespace

bool holds_fill_value(const CostView& cells) {
  return cells.visit([]<class T>(GridView<T> view) {
    if constexpr (std::is_floating_point_v<T>) {
      for (Eigen::Index y = 0; y < view.rows(); ++y) {
        const std::span row(view.row(y).data(), view.cols());
        if (any_in(row, [](T cell) { return is_huge(cell); }) && any_in(row, is_fill)) return true;
      }
    }
    return false;
  });
}

void wall_off_fill_values(Raster& raster) {
  std::visit(
      [&]<class T>(Grid<T>& grid) {
        if constexpr (std::is_floating_point_v<T>) {
          if (wall_off(grid, raster.nodata) && !raster.nodata) raster.nodata = infinity;
        }
      },
      raster.cells);
}

}  // namespace wayfield::maps
