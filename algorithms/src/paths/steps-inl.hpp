// The rules of steps.hpp, a vector of steps at a time. Included once for each instruction set.
#if defined(WAYFIELD_STEPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_STEPS_INL
#undef WAYFIELD_STEPS_INL
#else
#define WAYFIELD_STEPS_INL
#endif

#include <hwy/highway.h>

#include "wayfield/rule.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The factor of `step_cost` that `step_costs` leaves to be folded into the length.
constexpr double share_of(Step step) { return step == Step::mean ? 0.5 : 1; }

template <Step step, class V>
HWY_INLINE V step_costs(V length, V from, V to, V wall) {
  if constexpr (step == Step::enter) return hn::Mul(length, to);
  if constexpr (step == Step::mean) return hn::Mul(length, hn::Add(from, to));
  return hn::IfThenElse(hn::Eq(to, wall), wall, hn::Mul(length, from));
}

/// Blocks the diagonal steps whose `corner` is a wall.
template <class V>
HWY_INLINE V avoiding_corner(V steps, V corner, V wall) {
  return hn::IfThenElse(hn::Eq(corner, wall), wall, steps);
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
