#pragma once

#include <cstdint>
#include <string>

namespace wayfield {

/// Column, then row, from the upper left.
struct Cell {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend bool operator==(Cell, Cell) = default;
};

struct Size {
  std::int32_t width = 0;
  std::int32_t height = 0;

  [[nodiscard]] constexpr std::int64_t cells() const { return std::int64_t{width} * height; }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
  }

  friend bool operator==(Size, Size) = default;
};

/// "3,4" and "30x20". With wayfield/format.hpp, `std::format` writes them so too.
[[nodiscard]] std::string to_string(Cell cell);
[[nodiscard]] std::string to_string(Size size);

}  // namespace wayfield
