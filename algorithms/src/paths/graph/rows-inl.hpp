// Moves rows between the caller's grids and vector lanes. Included once for each instruction set.
#if defined(WAYFIELD_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_ROWS_INL
#undef WAYFIELD_ROWS_INL
#else
#define WAYFIELD_ROWS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>

#include "grid/wall_test.hpp"
#include "wayfield/cost_view.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Loads cells of any type as the floats or doubles of D.
template <class D, class T>
HWY_INLINE hn::Vec<D> load_as(D d, const T* cells) {
  using Lane = hn::TFromD<D>;
  const hn::Rebind<std::int32_t, D> words;
  if constexpr (hn::MaxLanes(D{}) == 1 || HWY_TARGET == HWY_EMU128) {
    // Where Highway emulates vectors, its DemoteTo turns infinity into the greatest float.
    std::array<Lane, hn::MaxLanes(D{})> lanes;
    std::ranges::transform(cells, cells + lanes.size(), lanes.begin(),
                           [](T cell) { return static_cast<Lane>(cell); });
    return hn::LoadU(d, lanes.data());
  } else if constexpr (std::is_same_v<T, Lane>) {
    return hn::LoadU(d, cells);
  } else if constexpr (std::is_same_v<T, double>) {
    return hn::DemoteTo(d, hn::LoadU(hn::Rebind<T, D>(), cells));
  } else if constexpr (std::is_same_v<T, float>) {
    return hn::PromoteTo(d, hn::LoadU(hn::Rebind<T, D>(), cells));
  } else {
    const auto as_lanes = [&](auto integers) HWY_ATTR {
      if constexpr (std::is_same_v<Lane, float>) {
        return hn::ConvertTo(d, integers);
      } else {
        return hn::PromoteTo(d, integers);
      }
    };
    const auto loaded = hn::LoadU(hn::Rebind<T, D>(), cells);
    if constexpr (sizeof(T) < 4) {
      return as_lanes(hn::PromoteTo(words, loaded));
    } else if constexpr (std::is_signed_v<T>) {
      return as_lanes(loaded);
    } else {
      // By halves, which convert exactly, so that the sum rounds once as a plain cast does.
      const auto high = as_lanes(hn::BitCast(words, hn::ShiftRight<16>(loaded)));
      const auto low = as_lanes(hn::And(hn::BitCast(words, loaded), hn::Set(words, 0xffff)));
      return hn::Add(hn::Mul(high, hn::Set(d, 0x1p16)), low);
    }
  }
}

/// Calls `move(tag, x)` on vectors that cover `count` cells and touch no others; the last may
/// overlap.
template <class D, class Move>
HWY_INLINE void for_each_vector(D d, int count, Move move) {
  constexpr int lanes = hn::MaxLanes(D{});
  if (count >= lanes) {
    for (int x = 0; x + lanes < count; x += lanes) move(d, x);
    move(d, count - lanes);
  } else {
    for (int x = 0; x < count; ++x) move(hn::CappedTag<hn::TFromD<D>, 1>(), x);
  }
}

/// The widest vector of `Lane` whose cells also fit in one vector of T.
template <class Lane, class T>
using TagForBoth = hn::CappedTag<Lane, hn::MaxLanes(hn::ScalableTag<T>())>;

template <class From, class To>
HWY_INLINE void convert_row(const From* HWY_RESTRICT from, To* HWY_RESTRICT to, int count) {
  for_each_vector(TagForBoth<To, From>(), count,
                  [&](auto d, int x) HWY_ATTR { hn::StoreU(load_as(d, from + x), d, to + x); });
}

template <class T, class Lane>
HWY_NOINLINE void load_cells(const T* cells, std::ptrdiff_t stride, Size extent, WallTest<T> walls,
                             Lane* HWY_RESTRICT costs, int side) {
  const Lane mark =
      walls.marked ? static_cast<Lane>(walls.mark) : std::numeric_limits<Lane>::quiet_NaN();
  for (int y = 0; y < extent.height; ++y, cells += stride, costs += side) {
    for_each_vector(TagForBoth<Lane, T>(), extent.width, [&](auto d, int x) HWY_ATTR {
      const auto wall = hn::Set(d, std::numeric_limits<Lane>::infinity());
      const auto cost = load_as(d, cells + x);
      auto is_wall = hn::Eq(cost, hn::Set(d, mark));
      if constexpr (std::is_floating_point_v<T>) is_wall = hn::Or(is_wall, hn::IsNaN(cost));
      hn::StoreU(hn::IfThenElse(is_wall, wall, cost), d, costs + x);
    });
  }
}

/// Converts a rectangle of a map to rows `side` lanes apart, with infinity for walls. No open cell
/// may round to the same lane as the wall value.
template <class Lane>
void load_costs(const CostView& map, Cell origin, Size extent, Lane* costs, int side) {
  map.visit([&]<class T>(GridView<T> cells) HWY_ATTR {
    load_cells(cells.row(origin.y).data() + origin.x, cells.outerStride(), extent,
               WallTest<T>(map.wall()), costs, side);
  });
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
