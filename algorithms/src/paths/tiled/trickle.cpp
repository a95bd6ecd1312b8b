#include "paths/tiled/trickle.hpp"

#include <algorithm>
#include <bit>

namespace wayfield {
namespace {

using Ways = std::array<std::uint8_t, 512>;

template <Moves moves>
Ways tabulate_ways(Corners corners) {
  Ways ways{};
  for (std::size_t pattern = 0; pattern < ways.size(); ++pattern) {
    const auto cost_at = [&](Cell offset) {
      return (pattern >> (3 * offset.y + offset.x + 4) & 1) != 0 ? 1 : infinity;
    };
    for_each_step<moves>(
        Step::enter, corners, StepLengths(Rule{}), [](Cell /*direction*/) { return true; }, cost_at,
        [&](int direction, double cost) {
          ways[pattern] |= (cost < infinity ? 1 : 0) << direction;
        });
  }
  return ways;
}

const Ways& ways_under(const Rule& rule) {
  static const Ways straight = tabulate_ways<Moves::four>(Corners::cut);
  static const Ways cutting = tabulate_ways<Moves::eight>(Corners::cut);
  static const Ways avoiding = tabulate_ways<Moves::eight>(Corners::avoid);
  if (rule.moves == Moves::four) return straight;
  return rule.corners == Corners::cut ? cutting : avoiding;
}

}  // namespace

Trickle::Trickle(const Rule& rule, int side)
    : ways_(ways_under(rule)), step_(rule.step), side_(side) {
  const StepLengths lengths(rule);
  for (std::size_t i = 0; i < directions.size(); ++i) {
    lengths_[i] = lengths.of(directions[i]);
    offsets_[i] = directions[i].y * side + directions[i].x;
    moves_[i] = pack(directions[i]) + (1U << (16 + opposite_of(static_cast<int>(i))));
  }
}

template <class Lane>
LineMask Trickle::run(Lane* distances, const Lane* costs) {
  const Step step = step_;
  const int side = side_;
  std::uint8_t head = head_;
  std::uint8_t tail = tail_;
  std::uint64_t relaxations = 0;
  LineMask changed_rows = 0;
  while (head != tail && static_cast<std::uint8_t>(tail - head) <= widest_front) {
    const Cell cell = unpack(queue_[head]);
    const unsigned way_back = queue_[head++] >> 16;
    changed_rows |= LineMask{1} << cell.y;
    const auto three_of = [x = cell.x](LineMask row) {
      return (x > 0 ? row >> (x - 1) : row << 1) & 7;
    };
    const LineMask* rows = &open_[cell.y];
    const auto pattern = three_of(rows[0]) | three_of(rows[1]) << 3 | three_of(rows[2]) << 6;

    const int here = cell.y * side + cell.x;
    const Lane distance = distances[here];
    const Lane cost = costs[here];
    for (unsigned ways = ways_[pattern] & ~way_back; ways != 0; ways &= ways - 1, ++relaxations) {
      const int direction = std::countr_zero(ways);
      const int next = here + offsets_[direction];
      const Lane offer =
          distance + step_cost(step, static_cast<Lane>(lengths_[direction]), cost, costs[next]);
      const Lane known = distances[next];
      distances[next] = std::min(known, offer);
      queue_[tail] = pack(cell) + moves_[direction];
      tail += offer < known ? 1 : 0;
    }
  }
  head_ = head;
  tail_ = tail;
  relaxations_ += relaxations;
  return changed_rows;
}

template LineMask Trickle::run(float*, const float*);
template LineMask Trickle::run(double*, const double*);

}  // namespace wayfield
