#pragma once

#include <cstdint>

namespace wayfield::maps {

struct Colour {
  std::uint8_t red, green, blue;
};

/// From `a` at share 0 to `b` at share 1.
[[nodiscard]] inline Colour mix(Colour a, Colour b, double share) {
  const int weight = static_cast<int>(share * 256);
  const auto channel = [&](int from, int to) {
    return static_cast<std::uint8_t>((from * (256 - weight) + to * weight + 128) >> 8);
  };
  return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue)};
}

/// Viridis (van der Walt, Smith and Firing, CC0), from purple at 0 to yellow at 1.
[[nodiscard]] Colour viridis(double share);

/// A colour for each label; close labels get unlike colours.
[[nodiscard]] Colour label_colour(std::int32_t label);

}  // namespace wayfield::maps
