#pragma once

#include <memory>
#include <span>
#include <utility>

#include "arguments.hpp"
#include "wayfield/cost_view.hpp"

// The Python layer passes only arrays whose rows are contiguous, aligned and in rising order.
namespace wayfield::python {

using AnyArray = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;

template <class T>
using Array = nb::ndarray<T, nb::ndim<2>, nb::device::cpu>;

/// The array's cells, in place, as a T that may be const.
template <class T, class Source>
[[nodiscard]] auto grid_of(const Source& array) {
  using Cells = std::conditional_t<std::is_const_v<T>, const Grid<std::remove_const_t<T>>, Grid<T>>;
  const auto height = static_cast<Eigen::Index>(array.shape(0));
  const auto width = static_cast<Eigen::Index>(array.shape(1));
  // NumPy's stride along an axis of length 1 is arbitrary.
  return Eigen::Map<Cells, Eigen::Unaligned, Eigen::OuterStride<>>(
      static_cast<T*>(array.data()), height, width,
      Eigen::OuterStride<>(height > 1 ? array.stride(0) : width));
}

[[nodiscard]] CostView costs_of(const AnyArray& cells, nb::handle wall);

/// Hands a grid, or an Eigen column, to NumPy without a copy.
template <class Cells>
[[nodiscard]] nb::object to_numpy(Cells cells,
                                  nb::dlpack::dtype type = nb::dtype<typename Cells::Scalar>()) {
  auto owned = std::make_unique<Cells>(std::move(cells));
  const nb::capsule owner(owned.get(),
                          [](void* kept) noexcept { delete static_cast<Cells*>(kept); });
  Cells& kept = *owned.release();
  const std::array shape{static_cast<std::size_t>(kept.rows()),
                         static_cast<std::size_t>(kept.cols())};
  const std::size_t axes = Cells::ColsAtCompileTime == 1 ? 1 : 2;
  nb::object array =
      nb::ndarray<nb::numpy, nb::device::cpu>(kept.data(), axes, shape.data(), owner, nullptr, type)
          .cast();
  // nanobind picks `long long`, whose items are no instances of numpy.int64.
  return type == nb::dtype<std::int64_t>() ? array.attr("view")("int64") : array;
}

/// An array of `field(item)` for each item.
template <class T, class Items, class Field>
[[nodiscard]] nb::object column_of(const Items& items, Field field) {
  Eigen::ArrayX<T> column(items.size());
  std::ranges::transform(items, column.data(), field);
  return to_numpy(std::move(column));
}

/// An array of shape (N, 2), in (row, column) order.
[[nodiscard]] nb::object pairs_to_numpy(std::span<const Cell> cells);

}  // namespace wayfield::python
