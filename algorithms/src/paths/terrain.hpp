#pragma once

#include <bit>
#include <cstddef>
#include <type_traits>

#include "grid/wall_test.hpp"
#include "paths/steps.hpp"
#include "wayfield/cost_view.hpp"

namespace wayfield {

/// A checked map under a rule, as a graph. What the inner loops branch on is in the type.
template <class T, Moves moves, Step step>
class Terrain {
 public:
  static constexpr int degree = count_of(moves);

  Terrain(const T* cells, std::ptrdiff_t stride, Size size, WallTest<T> walls, const Rule& rule)
      : cells_(cells),
        stride_(stride),
        size_(size),
        walls_(walls),
        lengths_(rule),
        corners_(rule.corners) {}

  /// Calls `visit(neighbour, cost)` for the steps from an open cell; blocked ones cost infinity.
  template <class Visit>
  [[gnu::always_inline]] void for_each_neighbour(Cell cell, Visit visit) const {
    const T* here = cells_ + cell.y * stride_ + cell.x;
    for_each_step<moves>(
        step, corners_, lengths_, [&](Cell direction) { return stays_inside(size_, cell, direction); },
        [&](Cell offset) { return walls_.cost(here[offset.y * stride_ + offset.x]); },
        [&](int index, double cost) __attribute__((always_inline)) {
          visit(cell + directions[index], cost);
        });
  }

 private:
  const T* cells_;
  std::ptrdiff_t stride_;
  Size size_;
  WallTest<T> walls_;
  StepLengths lengths_;
  Corners corners_;
};

/// Calls `solve` with the Terrain of a map that has no negative cost. Signed cells can then be read
/// as unsigned ones, which spares three copies of every solver.
template <class Solve>
void with_terrain(const CostView& costs, const Rule& rule, Solve solve) {
  costs.visit([&]<class Stored>(GridView<Stored> cells) {
    using T = typename std::conditional_t<std::is_integral_v<Stored>, std::make_unsigned<Stored>,
                                          std::type_identity<Stored>>::type;
    const auto walls = std::bit_cast<WallTest<T>>(WallTest<Stored>(costs.wall()));
    with_constant_rule(rule, [&]<Moves moves, Step step>() {
      solve(Terrain<T, moves, step>(reinterpret_cast<const T*>(cells.data()), cells.outerStride(),
                                    costs.size(), walls, rule));
    });
  });
}

}  // namespace wayfield
