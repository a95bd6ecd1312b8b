// On ground of one cost, steps come in two prices, straight and diagonal. Cells settle in order of
// distance, so the offers made at each price are in order too, and two plain queues can stand in
// for the heap (Orlin, Madduri, Subramani and Williamson, 2010). Linear in the cells. A cell is
// offered once by each neighbour that settles before it, which suits corridors and not open ground.

#include <algorithm>
#include <bit>
#include <vector>

#include "paths/field/framed_ground.hpp"
#include "paths/field/variants.hpp"
#include "paths/prefetch.hpp"
#include "paths/steps.hpp"

namespace wayfield {
namespace {

/// A first-in, first-out queue whose front is infinitely far while it is empty.
class Offers {
 public:
  Offers() : entries_(2), front_(entries_.data()), end_(front_) { close(); }
  Offers(const Offers&) = delete;

  [[nodiscard]] double nearest() const { return front_->distance; }
  Cell pop() { return front_++->cell; }
  void close() { end_->distance = infinity; }

  /// Call `make_room` before, and `close` after.
  void push(double distance, Cell cell) { *end_++ = {distance, cell}; }

  void make_room(std::size_t more) {
    const std::size_t first = front_ - entries_.data();
    const std::size_t count = end_ - front_;
    if (first + count + more < entries_.size()) return;
    if (first > 0) std::copy_n(front_, count, entries_.data());
    entries_.resize(std::max(entries_.size(), 2 * (count + more) + 1));
    front_ = entries_.data();
    end_ = front_ + count;
    close();
  }

 private:
  std::vector<Reached> entries_;
  Reached* front_;
  Reached* end_;
};

constexpr std::uint8_t unsettled = 1;
constexpr std::uint8_t settled = 2;
constexpr std::int64_t cells_per_check = 128;

template <Moves moves, Corners corners>
WorkCounters search(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  const StepLengths lengths(rule);
  const double cost = problem.survey.least;
  const double straight_step = step_cost(rule.step, lengths.across, cost, cost);
  const double diagonal_step = step_cost(rule.step, lengths.diagonal, cost, cost);
  const double max_cost = std::min(problem.options.max_cost, std::numeric_limits<double>::max());
  const Distances distances = problem.distances;
  FramedGround ground(problem, false);
  const std::ptrdiff_t stride = ground.stride();
  std::uint8_t* const states = ground.origin();

  Offers straight;
  Offers diagonal;
  straight.make_room(problem.sources.size());
  for (const Cell source : problem.sources) {
    states[source.y * stride + source.x] = unsettled;
    straight.push(0, source);
  }
  straight.close();

  for (std::uint64_t expanded = 0;;) {
    const double distance = std::min(straight.nearest(), diagonal.nearest());
    if (distance > max_cost) return {.relaxations = expanded * count_of(moves)};
    const Cell cell = distance == straight.nearest() ? straight.pop() : diagonal.pop();
    std::uint8_t* const here = states + cell.y * stride + cell.x;
    if (*here == settled) continue;
    *here = settled;
    distances[cell] = distance;
    prefetch_rows_at(&distances[cell], rows_ahead_of_a_narrow_front * distances.stride);
    prefetch_rows_at(here, rows_ahead_of_a_narrow_front * stride);
    if (expanded++ % cells_per_check == 0) {
      straight.make_room(4 * cells_per_check);
      diagonal.make_room(4 * cells_per_check);
      problem.progress.advance(cells_per_check);
    }

    unsigned ways = 0;
    constexpr int degree = count_of(moves);
#pragma GCC unroll 8
    for (int index = 0; index < degree; ++index) {
      const auto [x, y] = directions[index];
      const bool blocked = corners == Corners::avoid && ((here[x] == 0) | (here[y * stride] == 0));
      ways |= (here[y * stride + x] & unsettled & !blocked) << index;
    }
    for (unsigned rest = ways & 15; rest != 0; rest &= rest - 1) {
      straight.push(distance + straight_step, cell + directions[std::countr_zero(rest)]);
    }
    for (unsigned rest = ways & ~15U; rest != 0; rest &= rest - 1) {
      diagonal.push(distance + diagonal_step, cell + directions[std::countr_zero(rest)]);
    }
    straight.close();
    diagonal.close();
  }
}

}  // namespace

bool queues_accepts(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  return rule.cell_width == rule.cell_height && problem.survey.least == problem.survey.greatest;
}

WorkCounters queues_field(const FieldProblem& problem) {
  if (!queues_accepts(problem))
    throw Declined("queues declines: it needs one cost and square cells");
  problem.clear_distances();
  const Rule& rule = problem.options.rule;
  if (rule.moves == Moves::four) return search<Moves::four, Corners::cut>(problem);
  if (rule.corners == Corners::cut) return search<Moves::eight, Corners::cut>(problem);
  return search<Moves::eight, Corners::avoid>(problem);
}

}  // namespace wayfield
