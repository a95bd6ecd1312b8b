#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "wayfield/grid.hpp"

namespace wayfield {

/// One `Holder<T>` for any type of cell that the library reads in place.
template <template <class> class Holder>
using AnyCostType = std::variant<Holder<std::uint8_t>, Holder<std::int8_t>, Holder<std::uint16_t>,
                                 Holder<std::int16_t>, Holder<std::uint32_t>, Holder<std::int32_t>,
                                 Holder<float>, Holder<double>>;

/// A map as the library reads it: the caller's cells, not copied, and the value that marks a wall.
/// Infinity and NaN are always walls. On float cells, `wall` is rounded to float first.
class CostView {
 public:
  template <class Cells>
  CostView(const Eigen::DenseBase<Cells>& cells, std::optional<double> wall = std::nullopt)
      : first_(view_of(cells).data()),
        size_(size_of(cells)),
        stride_(view_of(cells).outerStride()),
        wall_(wall) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::optional<double> wall() const { return wall_; }

  /// A cell's cost, or infinity for a wall. To read many cells, use `read_row` or `visit`.
  [[nodiscard]] double at(Cell cell) const;

  /// Writes the costs of `count` cells from `first` rightward, with infinity for walls.
  void read_row(Cell first, std::int32_t count, double* costs) const;

  /// Calls `visitor` with the cells as a `GridView` of their own type.
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(
        [&]<class T>(const T* first) {
          return visitor(
              GridView<T>(first, size_.height, size_.width, Eigen::OuterStride<>(stride_)));
        },
        first_);
  }

 private:
  template <class T>
  using Pointer = const T*;

  AnyCostType<Pointer> first_;
  Size size_;
  std::ptrdiff_t stride_;
  std::optional<double> wall_;
};

}  // namespace wayfield
