// Lets std::format and std::print take the library's types.
#pragma once

#include <concepts>
#include <format>
#include <string>
#include <string_view>

#include "wayfield/cell.hpp"

namespace wayfield {

/// Formats as the fewest digits that read back to the same double, with an exponent only below
/// 1e-4 and from 1e16 up. A bare double would print a distance of 100000 as 1e+05.
struct Decimal {
  double value;
};

[[nodiscard]] std::string to_string(Decimal number);

struct Rule;
struct SightRule;
enum class Moves : std::uint8_t;
enum class Step : std::uint8_t;
enum class Corners : std::uint8_t;

template <class T, class... Types>
concept OneOf = (std::same_as<T, Types> || ...);

}  // namespace wayfield

template <wayfield::OneOf<wayfield::Decimal, wayfield::Cell, wayfield::Size, wayfield::Rule,
                          wayfield::Moves, wayfield::Step, wayfield::Corners, wayfield::SightRule>
              T>
// NOLINTNEXTLINE(bugprone-std-namespace-modification): only for our own types.
struct std::formatter<T> : std::formatter<std::string_view> {
  auto format(const T& value, auto& context) const {
    return std::formatter<std::string_view>::format(to_string(value), context);
  }
};
