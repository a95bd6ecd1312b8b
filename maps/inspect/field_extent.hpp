#pragma once

#include <cstdint>

#include "wayfield/cost_view.hpp"

namespace wayfield::maps {

/// What the finite values of a grid span.
struct FieldExtent {
  std::int64_t reached = 0;
  /// The least that is above 0.
  double least = infinity;
  double most = 0;
};

[[nodiscard]] FieldExtent extent_of(const CostView& values);

}  // namespace wayfield::maps
