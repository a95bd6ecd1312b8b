#pragma once

#include <cstddef>
#include <mdspan>

#include "wayfield/cell.hpp"

namespace wayfield {

constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }

/// Someone else's cells, indexed by `Cell`. Its second extent is the stride between rows, which
/// lets the compiler know that the cells of a row are adjacent.
template <class T>
struct CellSpan : std::mdspan<T, std::dextents<std::ptrdiff_t, 2>> {
  using Rows = std::mdspan<T, std::dextents<std::ptrdiff_t, 2>>;
  using Rows::Rows;

  [[nodiscard, gnu::flatten]] T& operator[](Cell cell) const {
    return Rows::operator[](cell.y, cell.x);
  }

  /// How far apart in memory two cells lie that are one `step` apart on the map.
  [[nodiscard]] std::ptrdiff_t offset(Cell step) const { return step.y * this->stride(0) + step.x; }

  /// The same cells, with `corner` as the upper left one.
  [[nodiscard]] CellSpan from(Cell corner) const {
    return CellSpan(&(*this)[corner], this->extent(0) - corner.y, this->stride(0));
  }
};

/// The cells of a row-major Eigen array, block or map.
template <class Cells>
[[nodiscard]] auto span_of(Cells& grid) {
  return CellSpan<std::remove_pointer_t<decltype(grid.data())>>(grid.data(), grid.rows(),
                                                                grid.outerStride());
}

}  // namespace wayfield
