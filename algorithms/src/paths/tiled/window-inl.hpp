// A tile held in the cache, both as it lies and transposed, so that all four directions can be
// swept a row at a time. Included once for each instruction set.
#if defined(WAYFIELD_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_WINDOW_INL
#undef WAYFIELD_WINDOW_INL
#else
#define WAYFIELD_WINDOW_INL
#endif

#include <hwy/highway.h>

#include "paths/steps.hpp"
#include "paths/tiled/rows-inl.hpp"
#include "paths/tiled/settler.hpp"
#include "paths/tiled/sweep-inl.hpp"
#include "paths/tiled/transpose-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// Floats add halves of whole numbers exactly below this, just as doubles do.
inline constexpr double exact_in_float = 0x1p23;

template <class Lane, int side>
class Window {
 public:
  explicit Window(const TileGround& ground) : ground_(ground) {
    const Rule& rule = ground.rule;
    if (rule.moves == Moves::eight) {
      const bool corners_matter = rule.corners == Corners::avoid && ground.survey.has_walls;
      diagonals_ = corners_matter ? Diagonals::avoid : Diagonals::cut;
    }
    sweep_ = sweep_for<Lane, side>(rule.step, diagonals_);
    ground.costs.visit([&]<class T>(GridView<T> /*cells*/) {
      const WallTest<T> walls(ground.costs.wall());
      if (walls.marked) mark_ = static_cast<Lane>(walls.mark);
    });
    const StepLengths lengths(rule);
    const double share = rule.step == Step::mean ? 0.5 : 1;
    for (const int turn : {upright, transposed}) {
      storage_[turn].before.fill(far);
      storage_[turn].after.fill(far);
      planes_[turn] = {storage_[turn].distances.data(), storage_[turn].costs.data(), side,
                       static_cast<Lane>(share * (turn == upright ? lengths.down : lengths.across)),
                       static_cast<Lane>(share * lengths.diagonal)};
    }
  }
  Window(const Window&) = delete;

  /// False, with the visit untouched, if the distances have outgrown the lanes.
  bool settle(TileVisit& visit) {
    load(visit);
    const LineMask changed_rows = relax(seed(visit), visit.prefetcher);
    if (!finish()) return false;
    visit.prefetcher.fetch_rest();
    store(visit, changed_rows);
    return true;
  }

  [[nodiscard]] std::uint64_t relaxations() const {
    return rows_swept_ * side * (diagonals_ == Diagonals::none ? 1 : 3);
  }

 private:
  static constexpr int upright = 0;
  static constexpr int transposed = 1;
  static constexpr Lane far = std::numeric_limits<Lane>::infinity();
  static constexpr LineMask all_lines = ~LineMask{0} >> (64 - side);
  using Tag = hn::CappedTag<Lane, side>;
  /// For each plane, the rows from which the next rows have yet to be relaxed.
  using Unrelaxed = std::array<LineMask, 2>;

  /// The row that holds a side of the tile, in the plane where that side is a row.
  Lane* border(Side which) {
    return planes_[which < top_side ? transposed : upright].distances +
           ((which & 1U) != 0 ? (side - 1) * side : 0);
  }

  void load(TileVisit& visit) {
    const auto& [origin, extent, owned] = visit.area;
    planes_[upright].rows = extent.height;
    planes_[transposed].rows = extent.width;
    Lane* costs = storage_[upright].costs.data();
    if (extent != Size{side, side}) std::fill_n(costs, side * side, far);
    ground_.costs.visit([&](auto cells) HWY_ATTR {
      load_costs(cells.data() + origin.y * cells.outerStride() + origin.x, cells.outerStride(),
                 extent, mark_, costs, side);
    });
    visit.prefetcher.fetch_some();
    transpose<side>(costs, storage_[transposed].costs.data(), all_lines, all_lines);

    Lane* distances = planes_[upright].distances;
    std::fill_n(distances, side * side, far);
    if (visit.first) {
      std::fill_n(planes_[transposed].distances, side * side, far);
      return;
    }
    for (int y = 0; y < owned.height; ++y) {
      convert_row(visit.rows + y * visit.stride, distances + y * side, owned.width);
    }
    transpose<side>(distances, planes_[transposed].distances, all_lines, all_lines);
  }

  void lower(int x, int y, Lane distance) {
    Lane& known = planes_[upright].distances[y * side + x];
    planes_[transposed].distances[x * side + y] = known = std::min(known, distance);
  }

  /// Puts in the borders and the sources.
  Unrelaxed seed(const TileVisit& visit) {
    Unrelaxed unrelaxed{};
    for (const Side which : sides) {
      const LineMask lowered = visit.borders.lowered[which];
      const bool is_column = which < top_side;
      const int line = (which & 1U) != 0 ? side - 1 : 0;
      // The far sides are not among the tile's own cells, so even their old values are needed.
      if (lowered == 0 && (line == 0 || visit.first)) continue;
      for (int i = 0; i < side; ++i) {
        lower(is_column ? line : i, is_column ? i : line,
              static_cast<Lane>(visit.borders.distances[which][i]));
      }
      unrelaxed[is_column ? upright : transposed] |= lowered;
      unrelaxed[is_column ? transposed : upright] |= LineMask{lowered != 0} << line;
    }
    for (const Cell source : visit.sources) {
      const auto [x, y] = source - visit.area.origin;
      lower(x, y, 0);
      unrelaxed[upright] |= LineMask{1} << y;
      unrelaxed[transposed] |= LineMask{1} << x;
    }
    return unrelaxed;
  }

  /// Sweeps down and up each plane in turn until no step improves a cell; returns the changed rows.
  LineMask relax(Unrelaxed unrelaxed, Prefetcher& prefetcher) {
    const bool straight_only = diagonals_ == Diagonals::none;
    LineMask changed_rows = unrelaxed[upright];
    // Starting across the side that brought the news carries it over the whole tile at once.
    int turn = std::popcount(unrelaxed[upright]) <= std::popcount(unrelaxed[transposed]) ? 0 : 1;
    for (; (unrelaxed[0] | unrelaxed[1]) != 0; turn ^= 1) {
      if (unrelaxed[turn] == 0) continue;
      const Plane<Lane>& plane = planes_[turn];
      // With straight steps alone, going back the way one came improves nothing.
      prefetcher.fetch_some();
      const Changes down = sweep_(plane, unrelaxed[turn], 1);
      prefetcher.fetch_some();
      const Changes up = sweep_(plane, unrelaxed[turn] | (straight_only ? 0 : down.rows), -1);
      prefetcher.fetch_some();
      const LineMask rows = down.rows | up.rows;
      const LineMask columns = down.columns | up.columns;
      transpose<side>(plane.distances, planes_[turn ^ 1].distances, rows, columns);
      unrelaxed[turn] = straight_only ? 0 : up.rows;
      unrelaxed[turn ^ 1] |= columns;
      changed_rows |= turn == upright ? rows : columns;
      rows_swept_ += down.rows_swept + up.rows_swept;
    }
    return changed_rows;
  }

  /// Drops what lies past the maximum cost, and says whether the rest is exact.
  bool finish() {
    const Tag d;
    constexpr int lanes = hn::MaxLanes(d);
    if constexpr (std::is_same_v<Lane, float>) {
      auto greatest = hn::Zero(d);
      for (int i = 0; i < side * side; i += lanes) {
        const auto distance = hn::Load(d, planes_[upright].distances + i);
        greatest =
            hn::Max(greatest, hn::IfThenZeroElse(hn::Eq(distance, hn::Set(d, far)), distance));
      }
      if (!hn::AllTrue(d, hn::Lt(greatest, hn::Set(d, exact_in_float)))) return false;
    }
    if (ground_.max_cost == infinity) return true;
    Lane limit = static_cast<Lane>(ground_.max_cost);
    if (limit > ground_.max_cost) limit = std::nextafter(limit, Lane{0});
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
      convert_row(planes_[upright].distances + y * side, visit.rows + y * visit.stride,
                  owned.width);
    }
  }

  /// The margins also keep the four arrays from sharing cache sets.
  struct Storage {
    alignas(64) std::array<Lane, side * side> distances;
    std::array<Lane, 512 / sizeof(Lane)> before;
    std::array<Lane, side * side> costs;
    std::array<Lane, 512 / sizeof(Lane)> after;
  };

  std::array<Storage, 2> storage_;
  std::array<Plane<Lane>, 2> planes_;
  const TileGround& ground_;
  Lane mark_ = std::numeric_limits<Lane>::quiet_NaN();
  Diagonals diagonals_ = Diagonals::none;
  Sweep<Lane> sweep_;
  std::uint64_t rows_swept_ = 0;
};

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
