#include "maps/pictures/colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace wayfield::maps {

Colour viridis(double share) {
  static constexpr auto stops = std::to_array<Colour>({{68, 1, 84},
                                                       {72, 24, 106},
                                                       {71, 45, 123},
                                                       {66, 64, 134},
                                                       {59, 82, 139},
                                                       {51, 99, 141},
                                                       {44, 114, 142},
                                                       {38, 130, 142},
                                                       {33, 145, 140},
                                                       {31, 160, 136},
                                                       {40, 174, 128},
                                                       {63, 188, 115},
                                                       {94, 201, 98},
                                                       {132, 212, 75},
                                                       {173, 220, 48},
                                                       {216, 226, 25},
                                                       {253, 231, 37}});
  const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
  const int below = std::min<int>(static_cast<int>(place), stops.size() - 2);
  return mix(stops[below], stops[below + 1], place - below);
}

Colour label_colour(std::int32_t label) {
  // Each label turns the hue by the golden angle, so that no two ever meet.
  const double hue = 2 * std::numbers::pi * (label * std::numbers::phi);
  const double light = 175 + 20 * (label % 3 - 1);
  const auto channel = [&](int third) {
    return static_cast<std::uint8_t>(light + 58 * std::cos(hue - third * 2 * std::numbers::pi / 3));
  };
  return {channel(0), channel(1), channel(2)};
}

}  // namespace wayfield::maps
