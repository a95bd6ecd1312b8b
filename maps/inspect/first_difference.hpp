#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "wayfield/grid.hpp"

namespace wayfield::maps {

/// Names the first cell, row by row, at which two grids of one size differ.
template <class T>
[[nodiscard]] std::optional<std::string> first_difference(const Grid<T>& expected,
                                                          const Grid<T>& actual) {
  const T* end = expected.data() + expected.size();
  if (std::equal(expected.data(), end, actual.data())) return std::nullopt;
  const auto [right, wrong] = std::mismatch(expected.data(), end, actual.data());
  const std::ptrdiff_t index = right - expected.data();
  return fmt::format("cell {},{} is {}, not {}", index % expected.cols(), index / expected.cols(),
                     *wrong, *right);
}

}  // namespace wayfield::maps
