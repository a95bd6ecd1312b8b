// Line of sight, a vector of steps at a time: each lane tests the line's cell in one word of walls.

#include <cstdlib>

#include "grid/simd_targets.hpp"
#include "sight/variants.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sight/line_of_sight.cpp"
#include <hwy/foreach_target.h>

#include "sight/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

/// `Plain` is for rules that are neither symmetric nor close gaps.
template <bool Plain>
HWY_INLINE LineOfSight follow(const Scene& scene, Segment segment) {
  const WordTag d;
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
  // Indexed rather than branched on, which would miss on every other line of a random batch.
  const std::int64_t from[2] = {segment.from.x, segment.from.y};
  const std::int64_t delta[2] = {segment.to.x - from[0], segment.to.y - from[1]};
  const BitPlane* planes[2] = {&scene.walls.columns, &scene.walls.rows};
  const int steep = std::abs(delta[1]) > std::abs(delta[0]);
  const BitPlane& plane = *planes[steep];
  const std::int64_t length = std::abs(delta[steep]);
  if (length == 0) return {true};
  const std::int64_t direction = (delta[steep] >> 63) | 1;
  const std::int64_t across = from[1 - steep];
  const double slope = static_cast<double>(delta[1 - steep]) / static_cast<double>(length);
  const double slope_there = slope * (1 - nudge);
  const double slope_back = scene.rule.symmetric ? slope * (1 + nudge) : slope_there;
  const double last = static_cast<double>(length - (Plain && scene.rule.light_walls ? 1 : 0));

  const Words one = hn::Set(d, 1);
  // A block centred on the line holds this many steps of it, whatever its slope.
  constexpr std::int64_t steps_per_base = 24;
  std::int64_t base = -std::min<std::int64_t>(across, 32);
  Reals steps = block_steps(1, direction);
  for (std::int64_t step = 1, next_base = 1 + steps_per_base; step <= length; step += lanes) {
    if (step == next_base) {
      base = std::max(static_cast<std::int64_t>(slope * static_cast<double>(step)) - 32, -across);
      next_base += steps_per_base;
    }
    const std::int64_t index = block_index(from[steep], step, direction);
    Words walls = load_block(plane, index, across + base);
    Words cells = shift_to(one, hn::Mul(steps, hn::Set(RealTag(), slope_there)), base);
    if constexpr (!Plain) {
      cells = hn::Or(cells, shift_to(one, hn::Mul(steps, hn::Set(RealTag(), slope_back)), base));
      if (scene.rule.close_gaps) {
        const Words before = load_block(plane, index - direction, across + base);
        walls = hn::Or(walls, pinched(walls, before, -base));
      }
    }
    const auto stopped = hn::And(hn::RebindMask(d, hn::Le(steps, hn::Set(RealTag(), last))),
                                 hn::Ne(hn::And(walls, cells), hn::Zero(d)));
    if (!hn::AllFalse(d, stopped)) {
      const std::int64_t along = index + earliest_lane(stopped, direction);
      const std::int64_t stop = std::abs(along - from[steep]);
      if constexpr (!Plain) return walk_line(scene, segment, stop);
      const double offset = slope_there * static_cast<double>(stop);
      const std::int64_t side =
          across + static_cast<std::int64_t>(offset + std::copysign(0.5, offset));
      const std::int64_t x = along + (side - along) * steep;
      return {false,
              Cell{static_cast<std::int32_t>(x), static_cast<std::int32_t>(along + side - x)}};
    }
    steps = hn::Add(steps, hn::Set(RealTag(), static_cast<double>(lanes)));
  }
  return {true};
}

void follow_each(const Scene& scene, std::span<const Segment> segments, LineOfSight* answers) {
  const bool plain = !scene.rule.symmetric && !scene.rule.close_gaps;
  for (const Segment segment : segments) {
    LineOfSight& answer = *answers++;
    if (!check_segment(scene, segment)) {
      answer = {};
      continue;
    }
    answer = plain ? follow<true>(scene, segment) : follow<false>(scene, segment);
    if (scene.rule.light_walls && !answer.clear &&
        is_lit_from_beside(scene, segment, follow_each)) {
      answer = {true};
    }
  }
}

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(follow_each);

void lines_of_sight_by_vector(const Scene& scene, std::span<const Segment> segments,
                              LineOfSight* answers) {
  HWY_DYNAMIC_DISPATCH(follow_each)(scene, segments, answers);
}

}  // namespace wayfield
#endif
