#pragma once

#include <cmath>
#include <optional>
#include <string>

#include "wayfield/format.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {

/// Names the first cell at which `answer` is further from `exact` than `tolerance` times that.
template <class T>
[[nodiscard]] std::optional<std::string> find_difference(const Grid<T>& answer,
                                                         const Grid<T>& exact,
                                                         double tolerance = 0) {
  if (size_of(answer) != size_of(exact)) return "its size is " + to_string(size_of(answer));
  for (Eigen::Index cell = 0; cell < exact.size(); ++cell) {
    const double right = exact(cell);
    if (answer(cell) == right) continue;
    if (right != infinity && std::abs(answer(cell) - right) <= tolerance * right) continue;
    return std::format("cell {},{} is {}, not {}", cell % exact.cols(), cell / exact.cols(),
                       Decimal{1.0 * answer(cell)}, Decimal{right});
  }
  return std::nullopt;
}

}  // namespace wayfield::maps
