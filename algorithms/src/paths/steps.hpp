// The neighbours of a cell and the cost of a step, for every solver.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "wayfield/grid.hpp"
#include "wayfield/rule.hpp"

namespace wayfield {

/// The straight directions come first, so that 4 moves are a prefix of 8.
inline constexpr std::array<Cell, 8> directions{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

/// Each direction is listed beside its opposite.
constexpr int opposite_of(int direction) { return direction ^ 1; }

constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
constexpr bool is_diagonal(Cell direction) { return direction.x != 0 && direction.y != 0; }
constexpr int count_of(Moves moves) { return static_cast<int>(moves); }

struct StepLengths {
  double across;
  double down;
  double diagonal;

  explicit StepLengths(const Rule& rule)
      : across(rule.cell_width),
        down(rule.cell_height),
        diagonal(std::sqrt(across * across + down * down)) {}

  [[nodiscard]] constexpr double of(Cell direction) const {
    if (is_diagonal(direction)) return diagonal;
    return direction.x != 0 ? across : down;
  }
};

/// The cost of a step between cells that cost `from` and `to`; infinity if `to` is a wall.
/// Variants agree bit for bit because all of them round as this expression does.
template <class Real>
constexpr Real step_cost(Step step, Real length, Real from, Real to) {
  if (step == Step::enter) return length * to;
  if (step == Step::mean) return length * (Real{0.5} * (from + to));
  return to == infinity ? to : length * from;
}

/// Calls `visit(direction's index, cost)` for each direction in which `is_inside(direction)`. A
/// blocked step costs infinity. `cost_at(offset)` reads the ground around the cell being left.
template <Moves moves, class IsInside, class CostAt, class Visit>
[[gnu::always_inline]] inline void for_each_step(Step step, Corners corners,
                                                 const StepLengths& lengths, IsInside is_inside,
                                                 CostAt cost_at, Visit visit) {
  const double here = cost_at(Cell{0, 0});
  constexpr int degree = count_of(moves);
#pragma GCC unroll 8
  for (int index = 0; index < degree; ++index) {
    const Cell direction = directions[index];
    if (!is_inside(direction)) continue;
    double cost = step_cost(step, lengths.of(direction), here, cost_at(direction));
    if (is_diagonal(direction) && corners == Corners::avoid) {
      const double beside = std::max(cost_at(Cell{direction.x, 0}), cost_at(Cell{0, direction.y}));
      cost = beside == infinity ? infinity : cost;
    }
    visit(index, cost);
  }
}

/// Whether a step from `cell`, which is on a map of `size`, stays on it.
constexpr bool stays_inside(Size size, Cell cell, Cell direction) {
  return (direction.x >= 0 || cell.x > 0) && (direction.x <= 0 || cell.x + 1 < size.width) &&
         (direction.y >= 0 || cell.y > 0) && (direction.y <= 0 || cell.y + 1 < size.height);
}

/// Calls `act.template operator()<moves, step>()` with the rule's choices as constants.
template <class Act>
void with_constant_rule(const Rule& rule, Act act) {
  const auto with_moves = [&]<Moves moves>() {
    if (rule.step == Step::enter) return act.template operator()<moves, Step::enter>();
    if (rule.step == Step::mean) return act.template operator()<moves, Step::mean>();
    return act.template operator()<moves, Step::leave>();
  };
  if (rule.moves == Moves::four) return with_moves.template operator()<Moves::four>();
  return with_moves.template operator()<Moves::eight>();
}

}  // namespace wayfield
