#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>

#include "lines/bit_plane.hpp"

namespace wayfield {

/// Cells to draw on, from the upper left one.
template <class T>
struct Canvas {
  T* cells;
  std::ptrdiff_t stride;
  T ink;

  [[nodiscard]] T* at(Cell cell) const { return cells + cell.y * stride + cell.x; }
  [[nodiscard]] std::ptrdiff_t offset(Cell step) const { return step.y * stride + step.x; }
  /// The same cells, with `corner` as the upper left one.
  [[nodiscard]] Canvas from(Cell corner) const { return {at(corner), stride, ink}; }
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
