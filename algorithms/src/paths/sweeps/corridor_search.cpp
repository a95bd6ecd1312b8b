#include "paths/sweeps/corridor_search.hpp"

#include <algorithm>
#include <bit>

#include "paths/graph/step_model.hpp"

namespace wayfield {
namespace {

using Ways = std::array<std::uint8_t, 512>;

constexpr Ways tabulate_ways(Stencil stencil) {
  Ways ways{};
  for (std::size_t pattern = 0; pattern < ways.size(); ++pattern) {
    const auto is_open = [&](Cell offset) { return pattern >> (3 * offset.y + offset.x + 4) & 1; };
    for (int index = 0; index < stencil.degree(); ++index) {
      std::size_t allowed = is_open(directions[index]);
      stencil.for_each_corner(directions[index], [&](Cell corner) { allowed &= is_open(corner); });
      ways[pattern] |= allowed << index;
    }
  }
  return ways;
}

const Ways& ways_under(const Rule& rule) {
  return *with_constant(stencil_of(rule), []<Stencil stencil>() {
    static constexpr Ways ways = tabulate_ways(stencil);
    return &ways;
  });
}

}  // namespace

CorridorSearch::CorridorSearch(const Rule& rule, int side)
    : ways_(ways_under(rule)), step_(rule.step), side_(side) {
  const StepLengths lengths(rule);
  for (std::size_t i = 0; i < directions.size(); ++i) {
    lengths_[i] = lengths.of(directions[i]);
    offsets_[i] = directions[i].y * side + directions[i].x;
    moves_[i] = pack(directions[i]) + (1U << (16 + opposite_of(static_cast<int>(i))));
  }
}

template <class Lane>
LineMask CorridorSearch::run(Lane* distances, const Lane* costs) {
  const Step step = step_;
  const int side = side_;
  std::uint8_t head = head_;
  std::uint8_t tail = tail_;
  std::uint64_t relaxations = 0;
  LineMask changed_rows = 0;
  while (head != tail && static_cast<std::uint8_t>(tail - head) <= widest_frontier) {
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

template LineMask CorridorSearch::run(float*, const float*);
template LineMask CorridorSearch::run(double*, const double*);

}  // namespace wayfield
