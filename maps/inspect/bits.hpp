#pragma once

#include <cstdint>

#include "wayfield/cost_view.hpp"

namespace wayfield::maps {

enum class Bits : std::uint8_t {
  both,   ///< 0 and 1, and nothing else: either may be meant as a wall.
  one,    ///< At most one of the two, and nothing else.
  other,  ///< Some other value.
};

/// What a grid holds besides its nodata. Where it has no nodata, infinity and NaN count as other
/// values, since a grid that spells out its walls has said what they are.
[[nodiscard]] Bits bits_of(const CostView& values);

}  // namespace wayfield::maps
