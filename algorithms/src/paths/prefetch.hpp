#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace wayfield {

/// A search that moves cell by cell meets a new cache line with each row, and a narrow one has
/// nothing else to do while it waits.
inline constexpr int rows_ahead_of_a_narrow_front = 3;

/// Fetches the cells that lie `offset` before and after `cell`.
template <class T>
void prefetch_rows_at(const T* cell, std::ptrdiff_t offset) {
  // As integers, because these addresses may lie outside the grid.
  const auto address = reinterpret_cast<std::uintptr_t>(cell);
  const std::uintptr_t ahead = offset * sizeof(T);
  for (const std::uintptr_t row : {address - ahead, address + ahead}) {
    __builtin_prefetch(reinterpret_cast<const void*>(row));  // NOLINT(performance-no-int-to-ptr)
  }
}

}  // namespace wayfield
