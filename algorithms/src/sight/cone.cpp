// The cells of one Bresenham line for each cell, in time linear in what is seen.
//
// Take the cone of lines whose longer axis points one way. The line of slope s passes the cell j
// of step i exactly when s is between (j - 1/2) / i and (j + 1/2) / i, so a wall hides a fixed
// interval of slopes, and a cell is seen when its own slope j / i has not been hidden by then.
// A beam is an interval that is still lit. It is followed outward a block at a time, marking the
// cells whose slopes it holds, until walls cut it into narrower beams.

#include "sight/cone.hpp"

#include <cmath>

#include "grid/simd_targets.hpp"
#include "sight/beam_queue.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sight/cone.cpp"
#include <hwy/foreach_target.h>

#include "sight/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

/// The slope of the boundary below `cell`. A tie falls on the side of the axis.
HWY_INLINE double boundary(std::int64_t cell, std::int64_t step) {
  return (static_cast<double>(cell) - 0.5) / static_cast<double>(step) * (1 + nudge);
}

/// Queues what the walls of one step leave of the beam. Bit 0 of `walls` is the cell `base`.
/// `widening` is how much further a wall reaches when the line back must be clear too.
HWY_INLINE void cut(Beam beam, std::uint64_t walls, std::int64_t base, double widening,
                    BeamQueue& beams) {
  do {
    const std::uint64_t past_run = walls + (walls & -walls);
    const double below = boundary(base + std::countr_zero(walls), beam.step);
    const double above = boundary(base + std::countr_zero(past_run), beam.step);
    beams.push_if_lit(
        {beam.low, std::min(beam.high, std::min(below, below * widening)), beam.step + 1});
    beam.low = std::max(beam.low, std::max(above, above * widening));
    walls &= past_run;
  } while (walls != 0);
  beams.push_if_lit({beam.low, beam.high, beam.step + 1});
}

/// Sets the bits of a block whose bit 0 is the cell `across`.
HWY_INLINE void mark(BitPlane& plane, std::int64_t index, std::int64_t across, Words bits) {
  const WordTag d;
  const int shift = static_cast<int>(across & 63);
  std::uint64_t* low = plane.strip(across >> 6) + index;
  std::uint64_t* high = plane.strip(std::min((across >> 6) + 1, plane.last_strip())) + index;
  hn::StoreU(hn::Or(hn::LoadU(d, low), hn::ShiftLeftSame(bits, shift)), d, low);
  const Words spilled = hn::ShiftRightSame(hn::ShiftRight<1>(bits), 63 - shift);
  hn::StoreU(hn::Or(hn::LoadU(d, high), spilled), d, high);
}

/// The cells from the one nearest to `first` up to but not including the one nearest to `end`.
HWY_INLINE Words cells_between(Reals first, Reals end, std::int64_t base) {
  const Words all = hn::Set(WordTag(), ~std::uint64_t{0});
  return hn::AndNot(shift_to(all, end, base), shift_to(all, first, base));
}

HWY_FLATTEN Extent sweep_beams(const Cone cone, const SightRule rule, const BitPlane& walls,
                               BitPlane& seen) {
  const WordTag d;
  const RealTag reals;
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
  const double widening = rule.symmetric ? 1 - 2 * nudge : 1;
  const Reals half = hn::Set(reals, 0.5);
  const auto least = static_cast<double>(cone.least);
  const auto most = static_cast<double>(cone.most);
  const Words unlit = hn::Set(d, rule.light_walls ? 0 : ~std::uint64_t{0});

  BeamQueue beams;
  beams.push_if_lit({-1 - nudge, 1 + nudge, 1});
  Extent extent;
  while (!beams.empty()) {
    Beam beam = beams.pop();
    // The lowest cell of a block is at its last step if the low edge falls, and so on.
    const std::int64_t low_lead = (lanes - 1) * std::signbit(beam.low);
    const std::int64_t high_lead = (lanes - 1) * !std::signbit(beam.high);
    Reals steps = block_steps(beam.step, cone.direction);
    for (; beam.step <= cone.steps; beam.step += lanes) {
      const auto cell_at = [&](double slope, std::int64_t lead) HWY_ATTR {
        return static_cast<std::int64_t>(slope * static_cast<double>(beam.step + lead));
      };
      // One cell for truncation, and one for the neighbours that `pinched` looks at.
      const std::int64_t base = std::max(cell_at(beam.low, low_lead) - 2, cone.least);
      const std::int64_t last = std::min(cell_at(beam.high, high_lead) + 2, cone.most);
      if (base > last) break;
      if (last - base >= 63) {
        const double middle = boundary((base + last) / 2, beam.step);
        beams.push_if_lit({beam.low, middle, beam.step});
        beams.push_if_lit({middle, beam.high, beam.step});
        break;
      }
      extent.add(beam.step + lanes, base, last);

      const Reals low =
          hn::Max(hn::Mul(steps, hn::Set(reals, beam.low)), hn::Set(reals, least - 0.25));
      const Reals high = hn::Clamp(hn::Mul(steps, hn::Set(reals, beam.high)),
                                   hn::Set(reals, least - 0.75), hn::Set(reals, most + 0.25));
      const std::int64_t index = block_index(cone.along, beam.step, cone.direction);
      Words blockers = load_block(walls, index, cone.across + base);
      Words dark = hn::And(blockers, unlit);
      if (rule.close_gaps) {
        const Words before = load_block(walls, index - cone.direction, cone.across + base);
        const Words closed = pinched(blockers, before, -base);
        blockers = hn::Or(blockers, closed);
        dark = hn::Or(dark, closed);
      }
      const Words touched = cells_between(low, hn::Add(high, hn::Set(reals, 1)), base);
      const Words hits = hn::And(blockers, touched);
      const Words lit =
          hn::AndNot(dark, cells_between(hn::Add(low, half), hn::Add(high, half), base));
      const auto mark_up_to = [&](std::int64_t step) HWY_ATTR {
        const auto reached =
            hn::Le(steps, hn::Set(reals, static_cast<double>(std::min(step, cone.steps))));
        mark(seen, index - cone.first_along, base - cone.least,
             hn::IfThenElseZero(hn::RebindMask(d, reached), lit));
      };

      const auto stopped = hn::Ne(hits, hn::Zero(d));
      if (hn::AllFalse(d, stopped)) {
        mark_up_to(cone.steps);
        steps = hn::Add(steps, hn::Set(reals, static_cast<double>(lanes)));
        continue;
      }
      HWY_ALIGN std::uint64_t hit_words[BitPlane::overhang];
      hn::Store(hits, d, hit_words);
      const std::int64_t lane = earliest_lane(stopped, cone.direction);
      beam.step = (index + lane - cone.along) * cone.direction;
      mark_up_to(beam.step);
      cut(beam, hit_words[lane], base, widening, beams);
      break;
    }
  }
  return extent;
}

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(sweep_beams);

Extent sweep_cone(const Cone& cone, const SightRule& rule, const BitPlane& walls, BitPlane& seen) {
  return HWY_DYNAMIC_DISPATCH(sweep_beams)(cone, rule, walls, seen);
}

}  // namespace wayfield
#endif
