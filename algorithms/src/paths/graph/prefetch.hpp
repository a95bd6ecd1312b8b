#pragma once

#include <cstdint>
#include <initializer_list>

#include "grid/cell_span.hpp"

namespace wayfield {

/// A search that moves cell by cell meets a new cache line with each row, and a narrow one has
/// nothing else to do while it waits.
inline constexpr int rows_ahead_of_a_narrow_frontier = 3;

/// Fetches the cells that lie so many `rows` above and below `cell`. Its callers must be inlined
/// too: GCC drops a call to a function that does nothing but prefetch.
template <class T>
[[gnu::always_inline]] inline void prefetch_rows(CellSpan<T> cells, Cell cell, int rows) {
  // As integers, because these addresses may lie outside the grid.
  const auto address = reinterpret_cast<std::uintptr_t>(&cells[cell]);
  const std::uintptr_t ahead = cells.offset({0, rows}) * sizeof(T);
  for (const std::uintptr_t row : {address - ahead, address + ahead}) {
    __builtin_prefetch(reinterpret_cast<const void*>(row));  // NOLINT(performance-no-int-to-ptr)
  }
}

}  // namespace wayfield
