// Included once for each instruction set.
#if defined(WAYFIELD_LINE_MASK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_LINE_MASK_INL
#undef WAYFIELD_LINE_MASK_INL
#else
#define WAYFIELD_LINE_MASK_INL
#endif

#include <hwy/highway.h>

#include "paths/tiled/tiling.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class D, class Mask>
HWY_INLINE LineMask bits_of(D d, Mask mask) {
  LineMask bits = 0;
  hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
