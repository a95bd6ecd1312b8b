#pragma once

#include <cstdint>

#include "wayfield/cell_line.hpp"

namespace wayfield {

/// A line's offset along its shorter axis in fixed point: step i is at (start + i * slope) >> 48.
///
/// Adding a half to the error term keeps the true offset at least 2^-33 from every whole number.
/// Start and slope are each off by about 2^-48, so the cells are exact for `exact_steps`.
struct FixedLine {
  static constexpr int fraction_bits = 48;

  std::int64_t start;
  std::int64_t slope;
};

[[nodiscard]] inline FixedLine fixed_line(const CellLine& line) {
  // By way of signed integers, which convert in one instruction.
  const auto real = [](std::uint64_t whole) {
    return static_cast<double>(static_cast<std::int64_t>(whole));
  };
  const double unit = real(std::uint64_t{1} << FixedLine::fraction_bits) / real(line.run);
  return {static_cast<std::int64_t>((real(line.error) + 0.5) * unit),
          static_cast<std::int64_t>(real(line.rise) * unit)};
}

}  // namespace wayfield
