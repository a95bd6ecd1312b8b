#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace wayfield {

/// Fetches the cells a few rows above and below `cell`. A search that moves cell by cell meets a
/// new cache line with each row, and a narrow one has nothing else to do while it waits.
template <class T>
void prefetch_rows_ahead(const T* cell, std::ptrdiff_t stride) {
  constexpr std::uintptr_t rows_ahead = 3;
  // As integers, because these addresses may lie outside the grid.
  const auto address = reinterpret_cast<std::uintptr_t>(cell);
  const std::uintptr_t ahead = rows_ahead * stride * sizeof(T);
  for (const std::uintptr_t row : {address - ahead, address + ahead}) {
    __builtin_prefetch(reinterpret_cast<const void*>(row));  // NOLINT(performance-no-int-to-ptr)
  }
}

}  // namespace wayfield
