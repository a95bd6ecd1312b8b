// The inner loop of `delta-tiled`: a whole row relaxes from the row before it, which is still in
// registers. Included once for each instruction set.
#if defined(WAYFIELD_SWEEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_SWEEP_INL
#undef WAYFIELD_SWEEP_INL
#else
#define WAYFIELD_SWEEP_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <limits>
#include <utility>

#include "paths/graph/step_model-inl.hpp"
#include "paths/tiled/line_mask-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A tile, or its transpose.
template <class Lane>
struct Plane {
  Lane* distances;
  /// Infinity for walls and beyond the map. Readable for one cell before and after.
  const Lane* costs;
  int rows;
  /// The lengths of the steps from row to row.
  Lane straight;
  Lane diagonal;
};

struct Changes {
  LineMask rows = 0;
  LineMask columns = 0;
  int rows_swept = 0;
};

/// Distances are never negative or NaN, so their bits order as integers, which compare sooner.
template <class V>
HWY_INLINE V nearer(V a, V b) {
  const hn::DFromV<V> d;
  if constexpr (HWY_TARGET <= HWY_AVX3 || sizeof(hn::TFromV<V>) == 4) {
    const hn::RebindToSigned<decltype(d)> as_integers;
    return hn::BitCast(d, hn::Min(hn::BitCast(as_integers, a), hn::BitCast(as_integers, b)));
  } else {
    return hn::Min(a, b);
  }
}

/// Each lane of `middle` replaced by its neighbour at `dx`; `beyond` is the next vector that way.
template <int dx, class D, class V>
HWY_INLINE V neighbours(D d, V middle, V beyond) {
  const hn::RebindToSigned<D> di;
#if HWY_TARGET <= HWY_AVX3
  // One instruction, which Highway 1.0 has no name for.
  const auto low = hn::BitCast(di, dx < 0 ? beyond : middle);
  const auto high = hn::BitCast(di, dx < 0 ? middle : beyond);
  return hn::BitCast(d, decltype(low){_mm512_alignr_epi64(high.raw, low.raw, dx < 0 ? 7 : 1)});
#else
  constexpr int lanes = hn::MaxLanes(D{});
  const auto lane = hn::And(hn::Iota(di, lanes + dx), hn::Set(di, lanes - 1));
  const V ring = dx < 0 ? hn::IfThenElse(hn::FirstN(d, lanes - 1), middle, beyond)
                        : hn::IfThenElse(hn::FirstN(d, 1), beyond, middle);
  return hn::TableLookupLanes(ring, hn::IndicesFromVec(d, lane));
#endif
}

/// Relaxes from row to row in direction `dy`, from the first of the `unrelaxed` rows until nothing
/// changes beyond the last.
template <class Lane, int side, Step step, bool tiny, Stencil stencil>
HWY_NOINLINE Changes sweep(const Plane<Lane>& plane, LineMask unrelaxed, int dy) {
  const hn::CappedTag<Lane, side> d;
  using V = hn::Vec<decltype(d)>;
  constexpr int lanes = hn::MaxLanes(d);
  constexpr int vectors = side / lanes;
  const V wall = hn::Set(d, std::numeric_limits<Lane>::infinity());
  const V straight = hn::Set(d, plane.straight);
  const V diagonal = hn::Set(d, plane.diagonal);

  const int top = std::countr_zero(unrelaxed);
  const int bottom = std::bit_width(unrelaxed) - 1;
  const int first = dy > 0 ? top : bottom;
  const int end = dy > 0 ? plane.rows : -1;
  Lane* HWY_RESTRICT row = plane.distances + first * side;
  const Lane* HWY_RESTRICT costs = plane.costs + first * side;

  V before[vectors];
#pragma GCC unroll 16
  for (int i = 0; i < vectors; ++i) before[i] = hn::Load(d, row + i * lanes);

  Changes changes;
  for (int y = first + dy; y != end; y += dy) {
    const Lane* costs_before = costs;
    row += dy * side;
    costs += dy * side;
    LineMask lowered = 0;
    // Of a diagonal's corners, one shares a column with its start and the other with its end. So
    // each blocks in its own lane: the first before the distances shift sideways, the second after.
    const auto past = [&](V distance, V corner) HWY_ATTR {
      return stencil.has_corners({1, 1}) ? blocked_by(distance, corner) : distance;
    };
    const auto starts = [&](int i) HWY_ATTR {
      return i < vectors ? past(before[i % vectors], hn::Load(d, costs + i * lanes)) : wall;
    };
    V start_left = wall;
    V start = starts(0);
#pragma GCC unroll 16
    for (int i = 0; i < vectors; ++i) {
      const int x = i * lanes;
      const V to = hn::Load(d, costs + x);
      const V from = hn::Load(d, costs_before + x);
      V offer = hn::Add(before[i], step_cost<tiny>(step, straight, from, to));
      if constexpr (stencil.moves == Moves::eight) {
        const V start_right = starts(i + 1);
        const V left = neighbours<-1>(d, start, start_left);
        const V right = neighbours<1>(d, start, start_right);
        const auto diagonally = [&](V distance, int dx) HWY_ATTR {
          const V origin = hn::LoadU(d, costs_before + x + dx);
          return hn::Add(distance, step_cost<tiny>(step, diagonal, origin, to));
        };
        // Under `enter`, both diagonals cost the same.
        const V reach = step == Step::enter ? diagonally(nearer(left, right), 0)
                                            : nearer(diagonally(left, -1), diagonally(right, 1));
        offer = nearer(offer, past(reach, from));
        start_left = std::exchange(start, start_right);
      }
      const V known = hn::Load(d, row + x);
      lowered |= bits_of(d, hn::Lt(offer, known)) << x;
      before[i] = nearer(offer, known);
      hn::Store(before[i], d, row + x);
    }
    changes.columns |= lowered;
    changes.rows |= LineMask{lowered != 0} << y;
    // One branch, not two: a row's `lowered` alone is unpredictable.
    if ((lowered | LineMask{++changes.rows_swept <= bottom - top}) == 0) break;
  }
  return changes;
}

template <class Lane>
using Sweep = Changes (*)(const Plane<Lane>&, LineMask, int);

template <class Lane, int side, Step step, bool tiny = false>
Sweep<Lane> sweep_for(Stencil stencil) {
  // A diagonal's length is no float, so floats serve 4 moves only.
  if constexpr (std::is_same_v<Lane, float>) {
    return sweep<Lane, side, step, false, four_moves>;
  } else {
    return with_constant(
        stencil, []<Stencil constant>() { return sweep<Lane, side, step, tiny, constant>; });
  }
}

template <class Lane, int side>
Sweep<Lane> sweep_for(Step step, Stencil stencil, double least_positive_cost) {
  if (step == Step::mean && least_positive_cost < 2 * std::numeric_limits<double>::min()) {
    return sweep_for<Lane, side, Step::mean, true>(stencil);
  }
  if (step == Step::enter) return sweep_for<Lane, side, Step::enter>(stencil);
  if (step == Step::mean) return sweep_for<Lane, side, Step::mean>(stencil);
  return sweep_for<Lane, side, Step::leave>(stencil);
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
