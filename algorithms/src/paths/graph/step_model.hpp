// The second part of a distance problem: what a step costs. This is the step model for code that is
// compiled once; vector code includes step_model-inl.hpp.
#pragma once

#include "grid/simd_targets.hpp"
#include "paths/graph/step_model-inl.hpp"

namespace wayfield {

using HWY_NAMESPACE::step_cost;

}  // namespace wayfield
