#pragma once

#include <cstddef>
#include <string>

#include "wayfield/grid.hpp"

namespace wayfield::maps {

/// XXH3 (64 bits) of some bytes, as 16 hexadecimal digits.
[[nodiscard]] std::string checksum(const void* bytes, std::size_t count);

/// The checksum of a grid's little-endian cells, row by row.
template <class T>
[[nodiscard]] std::string checksum(const Grid<T>& grid) {
  return checksum(grid.data(), static_cast<std::size_t>(grid.size()) * sizeof(T));
}

}  // namespace wayfield::maps
