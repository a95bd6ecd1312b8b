// Settles one tile: from a queue while its frontier is narrow, and otherwise by vector sweeps.
// Included once for each instruction set.
#if defined(WAYFIELD_SETTLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_SETTLE_INL
#undef WAYFIELD_SETTLE_INL
#else
#define WAYFIELD_SETTLE_INL
#endif

#include <hwy/highway.h>

#include "paths/sweeps/corridor_search.hpp"
#include "paths/sweeps/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// Whether a cell that a sweep has just lowered can improve the cell straight behind it, so that
/// the opposite sweep must pass over it. If the sweep came straight, it came from that cell. If it
/// came diagonally, it came from that cell's neighbour, and the direct step between those two is
/// usually cheaper than the detour of a diagonal and a step back.
inline bool turning_back_can_pay(const FlatTerrain& terrain) {
  const Rule& rule = terrain.rule;
  if (rule.moves == Moves::four || rule.step == Step::leave) return false;
  if (rule.cell_width != rule.cell_height) return true;
  if (rule.step == Step::enter) return false;
  // Under `mean` the detour costs more by at least the least cost, unless that is lost in the
  // rounding of the greatest distance, or sums overflow or vanish.
  const double least = terrain.survey.least;
  const double greatest = terrain.survey.greatest;
  const double farthest =
      greatest * terrain.costs.size().cells() + terrain.starts.greatest / rule.cell_width;
  return least < 1e-100 || greatest > 1e100 || farthest / least > 0x1p48;
}

/// Without walls, no diagonal has a corner to avoid.
inline Stencil simplest_stencil(const FlatTerrain& terrain) {
  const Stencil stencil = stencil_of(terrain.rule);
  return terrain.survey.has_walls ? stencil : Stencil{stencil.moves, Corners::cut};
}

template <class Lane, int side>
class LaneSettler {
 public:
  explicit LaneSettler(const FlatTerrain& terrain)
      : window_(terrain),
        corridors_(terrain.rule, side),
        turns_back_(turning_back_can_pay(terrain)),
        steps_per_lane_(terrain.rule.moves == Moves::four ? 1 : 3),
        sweep_(sweep_for<Lane, side>(terrain.rule.step, simplest_stencil(terrain),
                                     terrain.survey.least_positive)) {}

  /// False, with the visit untouched, if the distances have outgrown the lanes.
  bool settle(TileVisit& visit) {
    window_.load(visit);
    Unrelaxed unrelaxed = window_.seed(visit);
    LineMask changed_rows = unrelaxed[upright];
    const bool narrow = is_narrow(visit);
    if (narrow) changed_rows |= follow_corridors(visit, unrelaxed);
    if (unrelaxed[upright] != 0) {
      window_.transpose_costs();
      if (narrow || !visit.first) window_.transpose_distances(upright);
      changed_rows |= sweep_until_settled(unrelaxed, visit.prefetcher);
    }
    if (!window_.finish()) return false;
    visit.prefetcher.fetch_rest();
    window_.store(visit, changed_rows);
    return true;
  }

  [[nodiscard]] std::uint64_t relaxations() const {
    return corridors_.relaxations() + rows_swept_ * side * steps_per_lane_;
  }

 private:
  /// Whether a visit's updates are a few cells in narrow gaps, and so are best spread by a
  /// CorridorSearch.
  static bool is_narrow(const TileVisit& visit) {
    std::size_t updates = visit.seeds.size();
    LineMask four_abreast = 0;
    for (const LineMask cells : visit.borders.lowered) {
      updates += std::popcount(cells);
      four_abreast |= cells & cells >> 1 & cells >> 2 & cells >> 3;
    }
    return four_abreast == 0 && updates <= CorridorSearch::widest_frontier / 2;
  }

  /// Returns the changed rows, and leaves in `unrelaxed` what the sweeps must take over.
  LineMask follow_corridors(const TileVisit& visit, Unrelaxed& unrelaxed) {
    const hn::CappedTag<Lane, side> d;
    const Plane<Lane>& plane = window_.plane(upright);
    for (int y = 0; y < side; ++y) {
      LineMask open = 0;
      for (int x = 0; x < side; x += hn::MaxLanes(d)) {
        open |= bits_of(d, hn::Lt(hn::Load(d, plane.costs + y * side + x), hn::Set(d, window_.far)))
                << x;
      }
      corridors_.set_open(y, open);
    }
    for (const Side which : sides) {
      for (LineMask updates = visit.borders.lowered[which]; updates != 0; updates &= updates - 1) {
        corridors_.add(window_.on_side(which, std::countr_zero(updates)));
      }
    }
    for (const Reached seed : visit.seeds) corridors_.add(seed.cell - visit.area.origin);

    const LineMask changed_rows = corridors_.run(plane.distances, plane.costs);
    for (unrelaxed = {}; !corridors_.done();) mark(corridors_.take(), unrelaxed);
    window_.transpose_sides();
    return changed_rows;
  }

  /// Sweeps down and up each plane in turn until no step improves a cell; returns the changed rows.
  LineMask sweep_until_settled(Unrelaxed unrelaxed, Prefetcher& prefetcher) {
    LineMask changed_rows = unrelaxed[upright];
    // Starting across the side that brought the updates carries them over the whole tile at once.
    int turn = std::popcount(unrelaxed[upright]) <= std::popcount(unrelaxed[transposed]) ? 0 : 1;
    for (; (unrelaxed[0] | unrelaxed[1]) != 0; turn ^= 1) {
      if (unrelaxed[turn] == 0) continue;
      const Plane<Lane>& plane = window_.plane(turn);
      prefetcher.fetch_some();
      const Changes down = sweep_(plane, unrelaxed[turn], 1);
      prefetcher.fetch_some();
      // Diagonals back are left to the other plane, whose two sweeps take all four.
      const Changes up = sweep_(plane, unrelaxed[turn] | (turns_back_ ? down.rows : 0), -1);
      prefetcher.fetch_some();
      const LineMask rows = down.rows | up.rows;
      const LineMask columns = down.columns | up.columns;
      window_.transpose_distances(turn, rows, columns);
      unrelaxed[turn] = turns_back_ ? up.rows : 0;
      unrelaxed[turn ^ 1] |= columns;
      changed_rows |= turn == upright ? rows : columns;
      rows_swept_ += down.rows_swept + up.rows_swept;
    }
    return changed_rows;
  }

  Window<Lane, side> window_;
  CorridorSearch corridors_;
  bool turns_back_;
  int steps_per_lane_;
  Sweep<Lane> sweep_;
  std::uint64_t rows_swept_ = 0;
};

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
