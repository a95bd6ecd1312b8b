// Settles one tile: from a queue while its front is narrow, and otherwise by vector sweeps.
// Included once for each instruction set.
#if defined(WAYFIELD_SETTLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_SETTLE_INL
#undef WAYFIELD_SETTLE_INL
#else
#define WAYFIELD_SETTLE_INL
#endif

#include <hwy/highway.h>

#include "paths/tiled/trickle.hpp"
#include "paths/tiled/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// Whether a cell that a sweep has lowered can improve the cell straight behind it. Not if it came
/// from there; and if it came diagonally, that cell lay just one straight step from its start.
inline bool turning_back_can_pay(const TileGround& ground) {
  const Rule& rule = ground.rule;
  if (rule.moves == Moves::four || rule.step == Step::leave) return false;
  if (rule.cell_width != rule.cell_height) return true;
  if (rule.step == Step::enter) return false;
  // The detour is dearer by the least cost or more, which rounding and overflow must not hide.
  const double least = ground.survey.least;
  const double greatest = ground.survey.greatest;
  return least < 1e-100 || greatest > 1e100 ||
         greatest / least * ground.costs.size().cells() > 0x1p48;
}

template <class Lane, int side>
class LaneSettler {
 public:
  explicit LaneSettler(const TileGround& ground)
      : window_(ground), trickle_(ground.rule, side), turns_back_(turning_back_can_pay(ground)) {
    const Rule& rule = ground.rule;
    if (rule.moves == Moves::eight) {
      const bool corners_matter = rule.corners == Corners::avoid && ground.survey.has_walls;
      diagonals_ = corners_matter ? Diagonals::avoid : Diagonals::cut;
    }
    sweep_ = sweep_for<Lane, side>(rule.step, diagonals_);
  }

  /// False, with the visit untouched, if the distances have outgrown the lanes.
  bool settle(TileVisit& visit) {
    window_.load(visit);
    Unrelaxed unrelaxed = window_.seed(visit);
    LineMask changed_rows = unrelaxed[upright];
    const bool trickles = is_narrow(visit);
    if (trickles) changed_rows |= trickle(visit, unrelaxed);
    if (unrelaxed[upright] != 0) {
      window_.transpose_costs();
      if (trickles || !visit.first) window_.transpose_distances(upright);
      changed_rows |= sweep_until_settled(unrelaxed, visit.prefetcher);
    }
    if (!window_.finish()) return false;
    visit.prefetcher.fetch_rest();
    window_.store(visit, changed_rows);
    return true;
  }

  [[nodiscard]] std::uint64_t relaxations() const {
    return trickle_.relaxations() + rows_swept_ * side * (diagonals_ == Diagonals::none ? 1 : 3);
  }

 private:
  /// Whether a visit's news is a few cells in narrow gaps, and so is best spread by a Trickle.
  static bool is_narrow(const TileVisit& visit) {
    std::size_t news = visit.sources.size();
    LineMask four_abreast = 0;
    for (const LineMask cells : visit.borders.lowered) {
      news += std::popcount(cells);
      four_abreast |= cells & cells >> 1 & cells >> 2 & cells >> 3;
    }
    return four_abreast == 0 && news <= Trickle::widest_front / 2;
  }

  /// Returns the changed rows, and leaves in `unrelaxed` what the sweeps must take over.
  LineMask trickle(const TileVisit& visit, Unrelaxed& unrelaxed) {
    const hn::CappedTag<Lane, side> d;
    const Plane<Lane>& plane = window_.plane(upright);
    for (int y = 0; y < side; ++y) {
      LineMask open = 0;
      for (int x = 0; x < side; x += hn::MaxLanes(d)) {
        open |= bits_of(d, hn::Lt(hn::Load(d, plane.costs + y * side + x), hn::Set(d, window_.far)))
                << x;
      }
      trickle_.set_open(y, open);
    }
    for (const Side which : sides) {
      for (LineMask news = visit.borders.lowered[which]; news != 0; news &= news - 1) {
        trickle_.add(window_.on_side(which, std::countr_zero(news)));
      }
    }
    for (const Cell source : visit.sources) trickle_.add(source - visit.area.origin);

    const LineMask changed_rows = trickle_.run(plane.distances, plane.costs);
    for (unrelaxed = {}; !trickle_.done();) mark(trickle_.take(), unrelaxed);
    window_.transpose_sides();
    return changed_rows;
  }

  /// Sweeps down and up each plane in turn until no step improves a cell; returns the changed rows.
  LineMask sweep_until_settled(Unrelaxed unrelaxed, Prefetcher& prefetcher) {
    LineMask changed_rows = unrelaxed[upright];
    // Starting across the side that brought the news carries it over the whole tile at once.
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
  Trickle trickle_;
  bool turns_back_;
  Diagonals diagonals_ = Diagonals::none;
  Sweep<Lane> sweep_;
  std::uint64_t rows_swept_ = 0;
};

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
