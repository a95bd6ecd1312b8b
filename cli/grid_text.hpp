#pragma once

#include <array>
#include <string>
#include <string_view>

#include "wayfield/cell.hpp"

namespace wayfield::cli {

/// What `line` and `sight` can write: a picture, the characters that they print, or a grid.
inline constexpr auto drawing_endings =
    std::to_array<std::string_view>({".png", ".txt", ".npy", ".csv", ".tif", ".tiff", ".asc"});

/// Whether a grid is small enough to print.
[[nodiscard]] inline bool fits_terminal(Size size) {
  return size.width <= 256 && size.height <= 256;
}

/// Rows of characters, `letter(cell)` for each cell.
template <class Letter>
[[nodiscard]] std::string grid_text(Size size, Letter letter) {
  std::string text;
  for (std::int32_t y = 0; y < size.height; ++y) {
    for (std::int32_t x = 0; x < size.width; ++x) text += letter(Cell{x, y});
    text += '\n';
  }
  return text;
}

}  // namespace wayfield::cli
