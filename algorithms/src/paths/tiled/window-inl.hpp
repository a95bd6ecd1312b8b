// A tile held in the cache, both as it lies and transposed, so that all four directions can be
// swept a row at a time. Included once for each instruction set.
#if defined(WAYFIELD_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_WINDOW_INL
#undef WAYFIELD_WINDOW_INL
#else
#define WAYFIELD_WINDOW_INL
#endif

#include <hwy/highway.h>

#include "paths/rows-inl.hpp"
#include "paths/steps.hpp"
#include "paths/tiled/settler.hpp"
#include "paths/tiled/sweep-inl.hpp"
#include "paths/tiled/transpose-inl.hpp"
#include "paths/tiled/trickle.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// Floats add halves of whole numbers exactly below this, just as doubles do.
inline constexpr double exact_in_float = 0x1p23;

template <class Lane, int side>
class Window {
 public:
  explicit Window(const TileGround& ground) : ground_(ground), trickle_(ground.rule, side) {
    const Rule& rule = ground.rule;
    if (rule.moves == Moves::eight) {
      const bool corners_matter = rule.corners == Corners::avoid && ground.survey.has_walls;
      diagonals_ = corners_matter ? Diagonals::avoid : Diagonals::cut;
    }
    sweep_ = sweep_for<Lane, side>(rule.step, diagonals_);
    const StepLengths lengths(rule);
    const double share = share_of(rule.step);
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
    Unrelaxed unrelaxed = seed(visit);
    LineMask changed_rows = unrelaxed[upright];
    const bool trickles = is_narrow(visit);
    if (trickles) changed_rows |= trickle(visit, unrelaxed);
    if (unrelaxed[upright] != 0) {
      turn_over(&Storage::costs);
      if (trickles || !visit.first) turn_over(&Storage::distances);
      changed_rows |= relax(unrelaxed, visit.prefetcher);
    }
    if (!finish()) return false;
    visit.prefetcher.fetch_rest();
    store(visit, changed_rows);
    return true;
  }

  [[nodiscard]] std::uint64_t relaxations() const {
    return trickle_.relaxations() + rows_swept_ * side * (diagonals_ == Diagonals::none ? 1 : 3);
  }

 private:
  static constexpr int upright = 0;
  static constexpr int transposed = 1;
  static constexpr Lane far = std::numeric_limits<Lane>::infinity();
  static constexpr LineMask all_lines = ~LineMask{0} >> (64 - side);
  using Tag = hn::CappedTag<Lane, side>;
  /// For each plane, the rows from which the next rows have yet to be relaxed.
  using Unrelaxed = std::array<LineMask, 2>;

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

  void load(TileVisit& visit) {
    const auto& [origin, extent, owned] = visit.area;
    planes_[upright].rows = extent.height;
    planes_[transposed].rows = extent.width;
    Lane* costs = storage_[upright].costs.data();
    if (extent != Size{side, side}) std::fill_n(costs, side * side, far);
    load_costs(ground_.costs, origin, extent, costs, side);
    visit.prefetcher.fetch_some();

    Lane* distances = planes_[upright].distances;
    if (visit.first || extent != Size{side, side}) {
      std::fill_n(distances, side * side, far);
    } else {
      for (int i = 0; i < side; ++i)
        distances[i * side + side - 1] = distances[(side - 1) * side + i] = far;
    }
    if (visit.first) {
      std::fill_n(planes_[transposed].distances, side * side, far);
      return;
    }
    for (int y = 0; y < owned.height; ++y) {
      convert_row(visit.rows + y * visit.stride, distances + y * side, owned.width);
    }
  }

  void turn_over(std::array<Lane, side * side> Storage::* cells) {
    transpose<side>((storage_[upright].*cells).data(), (storage_[transposed].*cells).data(),
                    all_lines, all_lines);
  }

  static Cell on_side(Side which, int along) {
    const int line = is_far(which) ? side - 1 : 0;
    return is_column(which) ? Cell{line, along} : Cell{along, line};
  }

  static void mark(Cell cell, Unrelaxed& unrelaxed) {
    unrelaxed[upright] |= LineMask{1} << cell.y;
    unrelaxed[transposed] |= LineMask{1} << cell.x;
  }

  void lower(Cell cell, Lane distance) {
    Lane& known = storage_[upright].distances[cell.y * side + cell.x];
    storage_[transposed].distances[cell.x * side + cell.y] = known = std::min(known, distance);
  }

  /// Puts in the borders and the sources.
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
    for (const Cell source : visit.sources) {
      lower(source - visit.area.origin, 0);
      mark(source - visit.area.origin, unrelaxed);
    }
    return unrelaxed;
  }

  /// Returns the changed rows, and leaves in `unrelaxed` what the sweeps must take over.
  LineMask trickle(const TileVisit& visit, Unrelaxed& unrelaxed) {
    const Tag d;
    const Plane<Lane>& plane = planes_[upright];
    for (int y = 0; y < side; ++y) {
      LineMask open = 0;
      for (int x = 0; x < side; x += hn::MaxLanes(d)) {
        open |= bits_of(d, hn::Lt(hn::Load(d, plane.costs + y * side + x), hn::Set(d, far))) << x;
      }
      trickle_.set_open(y, open);
    }
    for (const Side which : sides) {
      for (LineMask news = visit.borders.lowered[which]; news != 0; news &= news - 1) {
        trickle_.add(on_side(which, std::countr_zero(news)));
      }
    }
    for (const Cell source : visit.sources) trickle_.add(source - visit.area.origin);

    const LineMask changed_rows = trickle_.run(plane.distances, plane.costs);
    for (unrelaxed = {}; !trickle_.done();) mark(trickle_.take(), unrelaxed);
    for (int y = 0; y < side; ++y) {
      border(left_side)[y] = plane.distances[y * side];
      border(right_side)[y] = plane.distances[y * side + side - 1];
    }
    return changed_rows;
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
      // One more in the exponent wraps infinity, and nothing else, to a negative integer.
      const hn::RebindToSigned<Tag> bits;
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

  std::array<Storage, 2> storage_;
  std::array<Plane<Lane>, 2> planes_;
  const TileGround& ground_;
  Trickle trickle_;

  Diagonals diagonals_ = Diagonals::none;
  Sweep<Lane> sweep_;
  std::uint64_t rows_swept_ = 0;
};

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
