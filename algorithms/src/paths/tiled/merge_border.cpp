#include "paths/tiled/merge_border.hpp"

#include <limits>

#include "grid/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paths/tiled/merge_border.cpp"
#include <hwy/foreach_target.h>

#include "paths/tiled/line_mask-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

MergedBorder merge_lanes(double* known, const double* offered, int side) {
  const hn::CappedTag<double, 16> d;
  const auto far = hn::Set(d, std::numeric_limits<double>::infinity());
  auto least = far;
  LineMask lowered = 0;
  for (int i = 0; i < side; i += hn::MaxLanes(d)) {
    const auto offer = hn::LoadU(d, offered + i);
    const auto before = hn::LoadU(d, known + i);
    const auto lower = hn::Lt(offer, before);
    lowered |= bits_of(d, lower) << i;
    least = hn::Min(least, hn::IfThenElse(lower, offer, far));
    hn::StoreU(hn::Min(offer, before), d, known + i);
  }
  return {lowered, hn::GetLane(hn::MinOfLanes(d, least))};
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(merge_lanes);

MergedBorder merge_border(double* known, const double* offered, int side) {
  return HWY_DYNAMIC_DISPATCH(merge_lanes)(known, offered, side);
}

}  // namespace wayfield
#endif
