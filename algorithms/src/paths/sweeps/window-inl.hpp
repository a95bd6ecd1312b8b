// A tile held in the cache, both as it lies and transposed, so that all four directions can be
// swept a row at a time. Included once for each instruction set.
#if defined(WAYFIELD_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_WINDOW_INL
#undef WAYFIELD_WINDOW_INL
#else
#define WAYFIELD_WINDOW_INL
#endif

#include <hwy/highway.h>

#include "paths/graph/rows-inl.hpp"
#include "paths/graph/stencil.hpp"
#include "paths/sweeps/flat_kernel.hpp"
#include "paths/sweeps/sweep-inl.hpp"
#include "paths/sweeps/transpose-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// Floats add halves of whole numbers exactly below this, just as doubles do.
inline constexpr double exact_in_float = 0x1p23;

inline constexpr int upright = 0;
inline constexpr int transposed = 1;

/// For each plane, the rows from which the next rows have yet to be relaxed.
using Unrelaxed = std::array<LineMask, 2>;

inline void mark(Cell cell, Unrelaxed& unrelaxed) {
  unrelaxed[upright] |= LineMask{1} << cell.y;
  unrelaxed[transposed] |= LineMask{1} << cell.x;
}

template <class Lane, int side>
class Window {
 public:
  static constexpr Lane far = std::numeric_limits<Lane>::infinity();

  explicit Window(const FlatTerrain& terrain) : terrain_(terrain) {
    const StepLengths lengths(terrain.rule);
    for (const int turn : {upright, transposed}) {
      storage_[turn].before.fill(far);
      storage_[turn].after.fill(far);
      planes_[turn] = {storage_[turn].distances.data(), storage_[turn].costs.data(), side,
                       static_cast<Lane>(turn == upright ? lengths.down : lengths.across),
                       static_cast<Lane>(lengths.diagonal)};
    }
  }
  Window(const Window&) = delete;

  [[nodiscard]] const Plane<Lane>& plane(int turn) const { return planes_[turn]; }

  static Cell on_side(Side which, int along) {
    const int line = is_far(which) ? side - 1 : 0;
    return is_column(which) ? Cell{line, along} : Cell{along, line};
  }

  /// Fills the upright plane. On a first visit, the transposed distances are ready too.
  void load(TileVisit& visit) {
    const auto& [origin, extent, owned] = visit.area;
    planes_[upright].rows = extent.height;
    planes_[transposed].rows = extent.width;
    Lane* costs = storage_[upright].costs.data();
    if (extent != Size{side, side}) std::fill_n(costs, side * side, far);
    load_costs(terrain_.costs, origin, extent, costs, side);
    visit.prefetcher.fetch_some();

    Lane* distances = planes_[upright].distances;
    if (visit.first || extent != Size{side, side}) {
      std::fill_n(distances, side * side, far);
    } else {
      for (int i = 0; i < side; ++i) {
        distances[i * side + side - 1] = distances[(side - 1) * side + i] = far;
      }
    }
    if (visit.first) {
      std::fill_n(planes_[transposed].distances, side * side, far);
      return;
    }
    for (int y = 0; y < owned.height; ++y) {
      convert_row(&visit.distances[{0, y}], distances + y * side, owned.width);
    }
  }

  /// Puts in the borders and the seeds.
  Unrelaxed seed(const TileVisit& visit) {
    Unrelaxed unrelaxed{};
#pragma GCC unroll 4
    for (const Side which : sides) {
      const LineMask lowered = visit.borders.lowered[which];
      // The far sides are not among the tile's own cells, so even their old values are needed.
      if (lowered != 0 || (is_far(which) && !visit.first)) {
        for (int i = 0; i < side; ++i) {
          lower(on_side(which, i), static_cast<Lane>(visit.borders.distances[which][i]));
        }
      }
      if (lowered == 0) continue;
      mark(on_side(which, std::countr_zero(lowered)), unrelaxed);
      unrelaxed[is_column(which) ? upright : transposed] |= lowered;
    }
    for (const auto [start, source] : visit.seeds) {
      lower(source - visit.area.origin, static_cast<Lane>(start));
      mark(source - visit.area.origin, unrelaxed);
    }
    return unrelaxed;
  }

  void transpose_costs() {
    transpose<side>(planes_[upright].costs, storage_[transposed].costs.data(), all_lines,
                    all_lines);
  }

  void transpose_distances(int from, LineMask rows = all_lines, LineMask columns = all_lines) {
    transpose<side>(planes_[from].distances, planes_[from ^ 1].distances, rows, columns);
  }

  /// All that `store` needs of the transposed plane.
  void transpose_sides() {
    for (int y = 0; y < side; ++y) {
      border(left_side)[y] = planes_[upright].distances[y * side];
      border(right_side)[y] = planes_[upright].distances[y * side + side - 1];
    }
  }

  /// Drops what lies past the maximum cost, and says whether the rest is exact.
  bool finish() {
    const hn::CappedTag<Lane, side> d;
    constexpr int lanes = hn::MaxLanes(d);
    if constexpr (std::is_same_v<Lane, float>) {
      // One more in the exponent wraps infinity, and nothing else, to a negative integer.
      const hn::RebindToSigned<decltype(d)> bits;
      const auto doubled = [&](auto v) HWY_ATTR {
        return hn::Add(hn::BitCast(bits, v), hn::Set(bits, 1 << 23));
      };
      auto greatest = hn::Zero(bits);
#pragma GCC unroll 4
      for (int i = 0; i < side * side; i += lanes) {
        greatest = hn::Max(greatest, doubled(hn::Load(d, planes_[upright].distances + i)));
      }
      if (!hn::AllTrue(bits, hn::Lt(greatest, doubled(hn::Set(d, exact_in_float))))) return false;
    }
    if (terrain_.max_cost == infinity) return true;
    Lane limit = static_cast<Lane>(terrain_.max_cost);
    if (limit > terrain_.max_cost) limit = std::nextafter(limit, Lane{0});
    for (const Plane<Lane>& plane : planes_) {
      for (int i = 0; i < side * side; ++i) {
        plane.distances[i] = plane.distances[i] <= limit ? plane.distances[i] : far;
      }
    }
    return true;
  }

  void store(TileVisit& visit, LineMask changed_rows) {
    const hn::CappedTag<double, side> d;
    for (const Side which : sides) {
      double* known = visit.borders.distances[which].data();
      LineMask lowered = 0;
      for (int i = 0; i < side; i += hn::MaxLanes(d)) {
        const auto distance = load_as(d, border(which) + i);
        lowered |= bits_of(d, hn::Lt(distance, hn::Load(d, known + i))) << i;
        hn::Store(distance, d, known + i);
      }
      visit.borders.lowered[which] = lowered;
    }
    const Size owned = visit.area.owned;
    LineMask rows = (visit.first ? all_lines : changed_rows) & ~LineMask{0} >> (64 - owned.height);
    for (; rows != 0; rows &= rows - 1) {
      const int y = std::countr_zero(rows);
      convert_row(planes_[upright].distances + y * side, &visit.distances[{0, y}], owned.width);
    }
  }

 private:
  static constexpr LineMask all_lines = ~LineMask{0} >> (64 - side);

  /// The margins also keep the four arrays from sharing cache sets.
  struct Storage {
    alignas(64) std::array<Lane, side * side> distances;
    std::array<Lane, 512 / sizeof(Lane)> before;
    std::array<Lane, side * side> costs;
    std::array<Lane, 512 / sizeof(Lane)> after;
  };

  /// The row that holds a side of the tile, in the plane where that side is a row.
  Lane* border(Side which) {
    return planes_[is_column(which) ? transposed : upright].distances +
           (is_far(which) ? (side - 1) * side : 0);
  }

  void lower(Cell cell, Lane distance) {
    Lane& known = storage_[upright].distances[cell.y * side + cell.x];
    storage_[transposed].distances[cell.x * side + cell.y] = known = std::min(known, distance);
  }

  std::array<Storage, 2> storage_;
  std::array<Plane<Lane>, 2> planes_;
  const FlatTerrain& terrain_;
};

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
