#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "wayfield/cell.hpp"
#include "wayfield/rule.hpp"

// Arguments arrive as plain objects, because nanobind's own error would not name the one at fault.
namespace wayfield::python {

namespace nb = nanobind;

/// Throws a TypeError: "`name` must be `wanted`, not `value`".
[[noreturn]] void refuse(nb::handle value, const char* name, const char* wanted);

template <class T>
[[nodiscard]] T argument(nb::handle value, const char* name) {
  if (T result{}; nb::try_cast(value, result)) return result;
  refuse(value, name,
         std::is_integral_v<T>         ? "a 32-bit integer"
         : std::is_floating_point_v<T> ? "a number"
                                       : "a string");
}

/// None stands for `otherwise`.
template <class T>
[[nodiscard]] T argument(nb::handle value, const char* name, T otherwise) {
  return value.is_none() ? otherwise : argument<T>(value, name);
}

/// Throws InputError past the range of 32-bit integers.
[[nodiscard]] std::int32_t coordinate(std::int64_t value);

/// From a pair (row, column).
[[nodiscard]] Cell cell_of(nb::handle pair, const char* name);

/// From a list of pairs, or a C-ordered int64 array of shape (N, 2).
[[nodiscard]] std::vector<Cell> cells_of(nb::handle pairs, const char* name);

/// C-ordered rows of (row, column, row, column).
template <class T>
using Ends = nb::ndarray<const T, nb::shape<-1, 4>, nb::c_contig, nb::device::cpu>;

/// One `Pair{from, to}` for each row.
template <class Pair, class T>
[[nodiscard]] std::vector<Pair> pairs_of(const Ends<T>& ends) {
  const auto read = [](T value) {
    if constexpr (std::is_same_v<T, std::int64_t>) {
      return coordinate(value);
    } else {
      return value;
    }
  };
  std::vector<Pair> pairs;
  pairs.reserve(ends.shape(0));
  for (const T* row = ends.data(); pairs.size() < ends.shape(0); row += 4) {
    pairs.push_back({{read(row[1]), read(row[0])}, {read(row[3]), read(row[2])}});
  }
  return pairs;
}

[[nodiscard]] Rule rule_of(nb::handle moves, nb::handle step, nb::handle corners,
                           nb::handle cell_size);

}  // namespace wayfield::python
