// The first part of a distance problem: which steps there are, and which cells each needs open.
#pragma once

#include <array>
#include <cmath>

#include "grid/cell_span.hpp"
#include "wayfield/rule.hpp"

namespace wayfield {

/// The straight directions come first, so that 4 moves are a prefix of 8.
inline constexpr std::array<Cell, 8> directions{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

/// Each direction is listed beside its opposite.
constexpr int opposite_of(int direction) { return direction ^ 1; }

constexpr bool is_diagonal(Cell direction) { return direction.x != 0 && direction.y != 0; }

struct Stencil {
  Moves moves;
  Corners corners;

  /// It has the first so many of the `directions`.
  [[nodiscard]] constexpr int degree() const { return static_cast<int>(moves); }

  /// The corner rule: whether a step needs the two cells beside it open.
  [[nodiscard]] constexpr bool has_corners(Cell direction) const {
    return is_diagonal(direction) && corners == Corners::avoid;
  }

  /// Calls `visit(offset)` for each cell, besides its ends, that a step needs
  /// open.
  template <class Visit>
  [[gnu::always_inline]] constexpr void for_each_corner(Cell direction, Visit visit) const {
    if (!has_corners(direction)) return;
    visit(Cell{direction.x, 0});
    visit(Cell{0, direction.y});
  }

  friend bool operator==(Stencil, Stencil) = default;
};

constexpr Stencil stencil_of(const Rule& rule) {
  return {rule.moves, rule.moves == Moves::four ? Corners::cut : rule.corners};
}

inline constexpr Stencil four_moves{Moves::four, Corners::cut};
inline constexpr Stencil cutting_corners{Moves::eight, Corners::cut};
inline constexpr Stencil avoiding_corners{Moves::eight, Corners::avoid};

/// Returns `act.template operator()<stencil>()`, with the stencil as a constant.
template <class Act>
auto with_constant(Stencil stencil, Act act) {
  if (stencil == cutting_corners) return act.template operator()<cutting_corners>();
  if (stencil == avoiding_corners) return act.template operator()<avoiding_corners>();
  return act.template operator()<four_moves>();
}

/// Returns `act.template operator()<moves, step>()`, with the rule's choices as constants.
template <class Act>
auto with_constant_rule(const Rule& rule, Act act) {
  const auto with_moves = [&]<Moves moves>() {
    if (rule.step == Step::enter) return act.template operator()<moves, Step::enter>();
    if (rule.step == Step::mean) return act.template operator()<moves, Step::mean>();
    return act.template operator()<moves, Step::leave>();
  };
  if (rule.moves == Moves::four) return with_moves.template operator()<Moves::four>();
  return with_moves.template operator()<Moves::eight>();
}

/// Whether a step from `cell`, which is on a map of `size`, stays on it.
constexpr bool stays_inside(Size size, Cell cell, Cell direction) {
  return (direction.x >= 0 || cell.x > 0) && (direction.x <= 0 || cell.x + 1 < size.width) &&
         (direction.y >= 0 || cell.y > 0) && (direction.y <= 0 || cell.y + 1 < size.height);
}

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

}  // namespace wayfield
