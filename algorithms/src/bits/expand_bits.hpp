#pragma once

#include <cstdint>
#include <variant>

#include "bits/bit_plane.hpp"
#include "grid/cell_span.hpp"

namespace wayfield {

/// Cells to draw on, from the upper left one.
template <class T>
struct Canvas {
  CellSpan<T> cells;
  T ink;

  /// The same cells, with `corner` as the upper left one.
  [[nodiscard]] Canvas from(Cell corner) const { return {cells.from(corner), ink}; }
};

using AnyCanvas = std::variant<Canvas<std::uint8_t>, Canvas<float>>;

// These three visit the cells of `area`, widened on the left to a multiple of 64. `rows` steps
// along y.

/// Sets the cells whose bit is set to the ink.
void paint_bits(const BitPlane& rows, Box area, const AnyCanvas& canvas);

/// Sets the cells whose bit is set to the ink, and the others to 0.
void copy_bits(const BitPlane& rows, Box area, Canvas<std::uint8_t> canvas);

/// Adds the ink to the cells whose bit is set.
void add_bits(const BitPlane& rows, Box area, Canvas<std::uint32_t> canvas);

}  // namespace wayfield
