#include "paths/links/tight_steps.hpp"

#include <algorithm>
#include <vector>

#include "grid/simd_targets.hpp"
#include "paths/graph/stencil.hpp"
#include "wayfield/links.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paths/links/tight_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "paths/graph/rows-inl.hpp"
#include "paths/graph/step_model-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// The rows above, at and below a row, each readable for a vector past both ends.
using ThreeRows = std::array<const double*, 3>;

/// Writes each cell's tight directions and, above those 8 bits, its link.
template <Moves moves, Step backward>
HWY_NOINLINE void link_row(ThreeRows costs, ThreeRows distances, const Rule& rule, int count,
                           std::int64_t* HWY_RESTRICT found) {
  const hn::ScalableTag<double> d;
  const hn::RebindToSigned<decltype(d)> di;
  const auto wall = hn::Set(d, infinity);
  const StepLengths lengths(rule);
  const Stencil stencil{moves, rule.corners};
  constexpr int last_direction = static_cast<int>(moves) - 1;

  for (int x = 0; x < count; x += hn::MaxLanes(d)) {
    const auto at = [&](const ThreeRows& rows, Cell offset)
                        HWY_ATTR { return hn::LoadU(d, rows[1 + offset.y] + x + offset.x); };
    const auto here = at(distances, {0, 0});
    auto link = hn::Set(di, link_pending << 8);
    auto tight = hn::Zero(di);
#pragma GCC unroll 8
    for (int index = last_direction; index >= 0; --index) {
      const Cell direction = directions[index];
      const auto step = step_cost(backward, stencil, direction, hn::Set(d, lengths.of(direction)),
                                  [&](Cell offset) HWY_ATTR { return at(costs, offset); });
      const auto before = at(distances, direction);
      const auto adds_up = hn::Eq(hn::Add(before, step), here);
      tight =
          hn::Or(tight, hn::IfThenElseZero(hn::RebindMask(di, adds_up), hn::Set(di, 1 << index)));
      link = hn::IfThenElse(hn::RebindMask(di, hn::And(adds_up, hn::Lt(before, here))),
                            hn::Set(di, link_toward[index] << 8), link);
    }
    link =
        hn::IfThenElse(hn::RebindMask(di, hn::Lt(here, wall)), link, hn::Set(di, link_none << 8));
    hn::StoreU(hn::Or(link, tight), di, found + x);
  }
}

std::int64_t link_rectangle(const TightSteps& job, Cell origin, Size size) {
  const auto link = with_constant_rule(
      reversed(job.rule), []<Moves moves, Step step>() { return link_row<moves, step>; });

  constexpr int overrun = hn::MaxLanes(hn::ScalableTag<double>());
  const Size map = job.costs.size();
  const int left = std::max(origin.x - 1, 0);
  const int count = std::min(origin.x + size.width, map.width - 1) + 1 - left;
  Grid<double> framed = Grid<double>::Constant(6, size.width + 2 + overrun, infinity);
  std::vector<std::int64_t> found(size.width + overrun);
  ThreeRows costs{};
  ThreeRows distances{};
  std::int64_t pending = 0;
  for (int row = 0; row < size.height + 2; ++row) {
    const int y = origin.y - 1 + row;
    double* cost_row = &framed(row % 3, 1);
    double* distance_row = &framed(3 + row % 3, 1);
    if (y >= 0 && y < map.height) {
      load_costs(job.costs, {left, y}, {count, 1}, cost_row + left - origin.x, 0);
      std::copy_n(job.distances.row(y).data() + left, count, distance_row + left - origin.x);
    } else {
      framed.row(3 + row % 3) = infinity;
    }
    costs = {costs[1], costs[2], cost_row};
    distances = {distances[1], distances[2], distance_row};
    if (row < 2) continue;

    link(costs, distances, job.rule, size.width, found.data());
    const std::int64_t* both = found.data();
    std::uint8_t* links = &job.links(y - 1, origin.x);
    int pending_here = 0;
    for (int x = 0; x < size.width; ++x) links[x] = both[x] >> 8;
    for (int x = 0; x < size.width; ++x) pending_here += links[x] == link_pending ? 1 : 0;
    if (pending_here > 0) std::copy_n(both, size.width, &job.level_steps(y - 1, origin.x));
    pending += pending_here;
  }
  return pending;
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(link_rectangle);

std::int64_t find_tight_steps(const TightSteps& job, Cell origin, Size size) {
  return HWY_DYNAMIC_DISPATCH(link_rectangle)(job, origin, size);
}

}  // namespace wayfield
#endif
