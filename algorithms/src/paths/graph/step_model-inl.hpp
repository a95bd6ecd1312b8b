// The cost of a step on flat terrain, for one number or a vector of them. Variants agree bit for
// bit because all of them round as this does. Included once for each instruction set.
#if defined(WAYFIELD_STEP_MODEL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_STEP_MODEL_INL
#undef WAYFIELD_STEP_MODEL_INL
#else
#define WAYFIELD_STEP_MODEL_INL
#endif

#include <hwy/highway.h>

#include <type_traits>

#include "paths/graph/stencil.hpp"
#include "wayfield/grid.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Real>
HWY_INLINE Real in_every_lane(double value) {
  if constexpr (std::is_floating_point_v<Real>) {
    return static_cast<Real>(value);
  } else {
    return hn::Set(hn::DFromV<Real>(), static_cast<hn::TFromV<Real>>(value));
  }
}

/// `cost`, or infinity where `cell` is a wall.
template <class Real>
HWY_INLINE Real blocked_by(Real cost, Real cell) {
  const Real wall = in_every_lane<Real>(infinity);
  if constexpr (std::is_floating_point_v<Real>) {
    return cell == wall ? wall : cost;
  } else {
    return hn::IfThenElse(cell == wall, wall, cost);
  }
}

/// The cost of a step between cells that cost `from` and `to`; infinity if `to` is a wall. Halving
/// is exact unless costs are `tiny`, so a loop may then halve the length once, for the same bits.
template <bool tiny = true, class Real>
HWY_INLINE Real step_cost(Step step, Real length, Real from, Real to) {
  const Real half = in_every_lane<Real>(0.5);
  if (step == Step::enter) return length * to;
  if (step == Step::mean) return tiny ? length * (half * (from + to)) : length * half * (from + to);
  return blocked_by(length * from, to);
}

/// The same for a step of a stencil, which the walls beside it may block too. `cost_at(offset)`
/// reads the terrain around the cell being left.
template <class Real, class CostAt>
HWY_INLINE Real step_cost(Step step, Stencil stencil, Cell direction, Real length, CostAt cost_at) {
  Real cost = step_cost(step, length, cost_at(Cell{0, 0}), cost_at(direction));
  stencil.for_each_corner(direction,
                          [&](Cell corner) HWY_ATTR { cost = blocked_by(cost, cost_at(corner)); });
  return cost;
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
