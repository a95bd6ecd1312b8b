#include <array>
#include <charconv>
#include <cmath>

#include "wayfield/format.hpp"

namespace wayfield {

std::string to_string(Cell cell) { return std::format("{},{}", cell.x, cell.y); }

std::string to_string(Size size) { return std::format("{}x{}", size.width, size.height); }

std::string to_string(Decimal number) {
  const double magnitude = std::abs(number.value);
  const bool plain = magnitude == 0 || (magnitude >= 1e-4 && magnitude < 1e16);
  std::array<char, 32> digits{};
  const auto style = plain ? std::chars_format::fixed : std::chars_format::scientific;
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number.value, style).ptr};
}

}  // namespace wayfield
