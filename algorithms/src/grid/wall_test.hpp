#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <type_traits>

#include "wayfield/grid.hpp"

namespace wayfield {

/// Tells walls from open terrain in cells of type T, without branches, so that loops vectorise.
template <class T>
struct WallTest {
  /// The value that marks a wall, if `marked`. A `wall` that T cannot hold marks nothing.
  T mark{};
  bool marked = false;

  explicit WallTest(std::optional<double> wall) {
    if (!wall) return;
    if constexpr (std::is_floating_point_v<T>) {
      mark = static_cast<T>(*wall);
      marked = true;
    } else if (*wall >= std::numeric_limits<T>::lowest() &&
               *wall <= std::numeric_limits<T>::max()) {
      mark = static_cast<T>(*wall);
      marked = mark == *wall;
    }
  }

  [[nodiscard]] bool operator()(T value) const {
    const bool is_mark = marked & (value == mark);
    if constexpr (std::is_floating_point_v<T>) {
      return is_mark | !(value < std::numeric_limits<T>::infinity());
    }
    return is_mark;
  }

  /// The cell's cost, or infinity for a wall.
  [[nodiscard]] double cost(T value) const {
    return (*this)(value) ? infinity : static_cast<double>(value);
  }
};

}  // namespace wayfield
