// Dijkstra's algorithm on plain queues (Orlin, Madduri, Subramani and Williamson, 2010). On terrain
// of one cost, steps come at two prices, straight and diagonal. Cells settle in order of distance,
// so the offers made at each price are in order too, and a first-in, first-out queue for each can
// stand in for the heap. The seeds, sorted, are a third. Linear in the cells.

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "paths/field/byte_plane.hpp"
#include "paths/field/dijkstra_field.hpp"
#include "paths/field/variants.hpp"
#include "paths/graph/step_model.hpp"

namespace wayfield {
namespace {

struct StepCosts {
  double straight;
  double diagonal;
};

/// A first-in, first-out queue whose front is infinitely far while it is empty.
class Fifo {
 public:
  Fifo() : entries_(2, {infinity, {}}), front_(entries_.data()), end_(front_) {}
  Fifo(const Fifo&) = delete;

  [[nodiscard]] double nearest() const { return front_->distance; }
  Reached pop() { return read_fresh(*front_++); }

  [[gnu::always_inline]] void push(Reached entry) {
    if (end_ == &entries_.back()) [[unlikely]] {
      make_room();
    }
    *end_++ = entry;
    end_->distance = infinity;
  }

 private:
  /// Enough that moving a corridor's few entries to the front is rare.
  static constexpr std::size_t least_room = 256;

  [[gnu::noinline]] void make_room() {
    const std::size_t count = end_ - front_;
    if (front_ != entries_.data()) std::copy(front_, end_, entries_.data());
    entries_.resize(std::max(entries_.size(), 2 * count + least_room));
    front_ = entries_.data();
    end_ = front_ + count;
  }

  std::vector<Reached> entries_;
  Reached* front_;
  Reached* end_;
};

class QueuePerCost {
 public:
  QueuePerCost(const FieldProblem& problem, StepCosts steps) : straight_cost_(steps.straight) {
    auto seeds = std::ranges::to<std::vector>(problem.seed_cells());
    if (problem.seeds.has_start_values()) std::ranges::sort(seeds, {}, &Reached::distance);
    for (const Reached seed : seeds) seeds_.push(seed);
  }

  [[gnu::always_inline]] void push(Reached entry) {
    entry.distance == straight_offer_ ? straight_.push(entry) : diagonal_.push(entry);
  }

  [[nodiscard]] bool empty() const {
    return seeds_.nearest() <= nearest_offer() && seeds_.nearest() == infinity;
  }

  [[gnu::always_inline]] Reached pop() {
    const double nearest = nearest_offer();
    const Reached entry = seeds_.nearest() <= nearest      ? seeds_.pop()
                          : nearest == straight_.nearest() ? straight_.pop()
                                                           : diagonal_.pop();
    straight_offer_ = entry.distance + straight_cost_;
    return entry;
  }

 private:
  [[nodiscard]] double nearest_offer() const {
    return std::min(straight_.nearest(), diagonal_.nearest());
  }

  double straight_cost_;
  /// What a straight step from the cell last popped adds up to.
  double straight_offer_ = 0;
  Fifo seeds_;
  Fifo straight_;
  Fifo diagonal_;
};

/// Terrain of one cost. It finds a cell's steps without a branch on the walls, and leaves out those
/// into cells that have settled.
template <Stencil stencil>
struct OneCostGraph {
  static constexpr int degree = stencil.degree();
  static constexpr std::uint8_t wall = 0;
  static constexpr std::uint8_t unsettled = 1;
  static constexpr std::uint8_t settled = 2;

  CellSpan<std::uint8_t> states;
  StepCosts costs;

  template <class Visit>
  [[gnu::always_inline]] void for_each_step(Cell cell, Visit visit) const {
    std::uint8_t* const here = &states[cell];
    *here = settled;
    unsigned steps = 0;
#pragma GCC unroll 8
    for (int index = 0; index < degree; ++index) {
      unsigned allowed = here[states.offset(directions[index])] & unsettled;
      stencil.for_each_corner(directions[index],
                              [&](Cell corner) { allowed &= here[states.offset(corner)] != wall; });
      steps |= allowed << index;
    }
    const auto visit_each = [&] [[gnu::always_inline]] (unsigned rest, double cost) {
      for (; rest != 0; rest &= rest - 1) {
        const int direction = std::countr_zero(rest);
        // Saying so spares the search its own look at the cell.
        if (is_settled(cell + directions[direction])) std::unreachable();
        visit(direction, cost);
      }
    };
    constexpr unsigned straight = (1U << four_moves.degree()) - 1;
    visit_each(steps & straight, costs.straight);
    visit_each(steps & ~straight, costs.diagonal);
  }

  [[nodiscard]] bool is_settled(Cell cell) const { return states[cell] == settled; }

  [[gnu::always_inline]] void prefetch(Cell cell, int rows) const {
    prefetch_rows(states, cell, rows);
  }
};

}  // namespace

Objection queues_objection(const FieldProblem& problem) {
  if (problem.has_one_cost_and_square_cells()) return std::nullopt;
  return "it needs one cost and square cells";
}

WorkCounters queues_field(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  const StepLengths lengths(rule);
  const double cost = problem.survey.least;
  const StepCosts steps{step_cost(rule.step, lengths.across, cost, cost),
                        step_cost(rule.step, lengths.diagonal, cost, cost)};
  BytePlane states(problem, BytePlane::Holds::ones);
  return with_constant(stencil_of(rule), [&]<Stencil stencil>() {
    QueuePerCost frontier(problem, steps);
    return dijkstra_field(problem, OneCostGraph<stencil>{states.cells(), steps}, frontier);
  });
}

}  // namespace wayfield
