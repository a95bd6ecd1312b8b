#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "wayfield/cell.hpp"

namespace wayfield {

/// Indexed as `grid(y, x)`.
template <class T>
using Grid = Eigen::Array<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Someone else's cells, to read. Rows may lie further apart than their width.
template <class T>
using GridView = Eigen::Map<const Grid<T>, Eigen::Unaligned, Eigen::OuterStride<>>;

/// Someone else's cells, to write. Binds to a grid, a block or a map, and never copies.
template <class T>
using GridRef = Eigen::Ref<Grid<T>, Eigen::Unaligned, Eigen::OuterStride<>>;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// The most cells that a map may have.
inline constexpr std::int64_t max_cells = std::numeric_limits<std::int32_t>::max();

/// Throws InputError unless the map has at least one cell and at most `max_cells`.
[[nodiscard]] Size checked_size(std::int64_t width, std::int64_t height);

template <class Cells>
[[nodiscard]] Size size_of(const Eigen::DenseBase<Cells>& cells) {
  return checked_size(cells.cols(), cells.rows());
}

/// Views a grid, block or map in place. A layout that would need a copy does not compile.
template <class Cells>
[[nodiscard]] GridView<typename Cells::Scalar> view_of(const Eigen::DenseBase<Cells>& cells) {
  static_assert(Cells::IsRowMajor && Cells::InnerStrideAtCompileTime == 1 &&
                    (Cells::Flags & Eigen::DirectAccessBit) != 0,
                "wayfield reads row-major cells in place: copy them into a wayfield::Grid first");
  const Cells& stored = cells.derived();
  return {stored.data(), stored.rows(), stored.cols(), Eigen::OuterStride<>(stored.outerStride())};
}

/// Asks the system to back a large, still untouched buffer with huge pages.
void advise_huge_pages(void* buffer, std::size_t bytes);

/// An uninitialised grid. A large one takes far fewer page faults than `Grid<T>(height, width)`.
template <class T>
[[nodiscard]] Grid<T> allocate_grid(Size size) {
  Grid<T> grid(size.height, size.width);
  advise_huge_pages(grid.data(), static_cast<std::size_t>(grid.size()) * sizeof(T));
  return grid;
}

}  // namespace wayfield
