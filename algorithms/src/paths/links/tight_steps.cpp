#include "paths/links/tight_steps.hpp"

#include <algorithm>
#include <vector>

#include "grid/simd_targets.hpp"
#include "paths/steps.hpp"
#include "wayfield/links.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paths/links/tight_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// The rows above, at and below a row, each readable for one cell past both ends.
using ThreeRows = std::array<const double*, 3>;

/// Writes each cell's tight directions, and above those 8 bits, its link. The compiler vectorises
/// this for each instruction set, from the same `for_each_step` that the solvers use.
template <Moves moves, Step backward, Corners corners>
HWY_NOINLINE void link_row(ThreeRows costs, ThreeRows distances, StepLengths lengths, int count,
                           std::int64_t* HWY_RESTRICT found) {
  for (int x = 0; x < count; ++x) {
    const double here = distances[1][x];
    std::int64_t link = link_pending;
    std::int64_t tight = 0;
    for_each_step<moves>(
        backward, corners, lengths, [](Cell) HWY_ATTR { return true; },
        [&](Cell offset) HWY_ATTR { return costs[1 + offset.y][x + offset.x]; },
        [&](int index, double cost) HWY_ATTR {
          const double before = distances[1 + directions[index].y][x + directions[index].x];
          const bool adds_up = before + cost == here;
          tight |= adds_up ? 1 << index : 0;
          link = adds_up & (before < here) & (link == link_pending) ? link_toward[index] : link;
        });
    found[x] = tight | (here < infinity ? link : link_none) << 8;
  }
}

std::int64_t link_rectangle(const TightSteps& job, Cell origin, Size size) {
  decltype(&link_row<Moves::four, Step::enter, Corners::cut>) link = nullptr;
  with_constant_rule(reversed(job.rule), [&]<Moves moves, Step step>() HWY_ATTR {
    constexpr Corners strict = moves == Moves::eight ? Corners::avoid : Corners::cut;
    link = job.rule.corners == Corners::cut ? link_row<moves, step, Corners::cut>
                                            : link_row<moves, step, strict>;
  });

  const Size map = job.costs.size();
  const int left = std::max(origin.x - 1, 0);
  const int count = std::min(origin.x + size.width, map.width - 1) + 1 - left;
  Grid<double> framed = Grid<double>::Constant(6, size.width + 2, infinity);
  std::vector<std::int64_t> found(size.width);
  ThreeRows costs{};
  ThreeRows distances{};
  std::int64_t pending = 0;
  for (int row = 0; row < size.height + 2; ++row) {
    const int y = origin.y - 1 + row;
    double* cost_row = &framed(row % 3, 1);
    double* distance_row = &framed(3 + row % 3, 1);
    if (y >= 0 && y < map.height) {
      job.costs.read_row({left, y}, count, cost_row + left - origin.x);
      std::copy_n(job.distances.row(y).data() + left, count, distance_row + left - origin.x);
    } else {
      framed.row(3 + row % 3) = infinity;
    }
    costs = {costs[1], costs[2], cost_row};
    distances = {distances[1], distances[2], distance_row};
    if (row < 2) continue;

    link(costs, distances, StepLengths(job.rule), size.width, found.data());
    std::uint8_t* links = &job.links(y - 1, origin.x);
    std::ranges::transform(found, links, [](std::int64_t both) HWY_ATTR { return both >> 8; });
    const auto pending_here = std::count(links, links + size.width, link_pending);
    if (pending_here > 0) std::ranges::copy(found, &job.level_steps(y - 1, origin.x));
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
