#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <type_traits>

#include "grid/wall_test.hpp"
#include "paths/graph/prefetch.hpp"
#include "paths/graph/step_model.hpp"
#include "wayfield/cost_view.hpp"

namespace wayfield {

/// Reads a cell's cost without a branch on it: walls are as unpredictable as the map.
template <class T>
struct CostReader {
  explicit CostReader(WallTest<T> test) : walls(test) {}

  double operator()(T cell) const {
    // One instruction, which takes NaN to infinity too.
    if (!walls.marked) return std::min(infinity, static_cast<double>(cell));
    const std::uint64_t wall = -static_cast<std::uint64_t>(walls(cell));
    const auto cost = std::bit_cast<std::uint64_t>(static_cast<double>(cell));
    return std::bit_cast<double>((cost & ~wall) | (std::bit_cast<std::uint64_t>(infinity) & wall));
  }

  WallTest<T> walls;
};

template <>
struct CostReader<std::uint8_t> {
  explicit CostReader(WallTest<std::uint8_t> walls) {
    for (int cell = 0; cell < 256; ++cell) table[cell] = cell;
    if (walls.marked) table[walls.mark] = infinity;
  }

  double operator()(std::uint8_t cell) const { return table[cell]; }

  std::array<double, 256> table;
};

/// A map without negative costs, as the graph of a stencil and a step model.
template <class T, Moves moves, Step step>
class GridGraph {
 public:
  static constexpr int degree = static_cast<int>(moves);

  GridGraph(CellSpan<const T> cells, Size size, WallTest<T> walls, const Rule& rule)
      : cells_(cells), size_(size), lengths_(rule), corners_(rule.corners), read_(walls) {}

  /// Calls `visit(direction's index, cost)` for each step from `cell` that stays on the map. A
  /// blocked step costs infinity.
  template <class Visit>
  [[gnu::always_inline]] void for_each_step(Cell cell, Visit visit) const {
    const T* here = &cells_[cell];
    const Size size = size_;
    const double cost_here = read_(*here);
    const auto cost_at = [&](Cell offset) {
      return offset == Cell{} ? cost_here : read_(here[cells_.offset(offset)]);
    };
#pragma GCC unroll 8
    for (int index = 0; index < degree; ++index) {
      const Cell direction = directions[index];
      if (!stays_inside(size, cell, direction)) continue;
      visit(index, step_cost(step, {moves, corners_}, direction, lengths_.of(direction), cost_at));
    }
  }

  [[gnu::always_inline]] void prefetch(Cell cell, int rows) const {
    prefetch_rows(cells_, cell, rows);
  }

 private:
  CellSpan<const T> cells_;
  Size size_;
  StepLengths lengths_;
  Corners corners_;
  CostReader<T> read_;
};

/// Returns `act(graph)` for the map's GridGraph. `act` is compiled for each type of cell and rule.
template <class Act>
auto with_graph(const CostView& costs, const Rule& rule, Act act) {
  return costs.visit([&]<class Stored>(GridView<Stored> stored) {
    // No cost is negative, so signed cells can be read as unsigned ones.
    using T = std::conditional_t<std::is_integral_v<Stored>, std::make_unsigned<Stored>,
                                 std::type_identity<Stored>>::type;
    const CellSpan<const T> cells(reinterpret_cast<const T*>(stored.data()), stored.rows(),
                                  stored.outerStride());
    const auto walls = std::bit_cast<WallTest<T>>(WallTest<Stored>(costs.wall()));
    return with_constant_rule(rule, [&]<Moves moves, Step step>() {
      return act(GridGraph<T, moves, step>(cells, costs.size(), walls, rule));
    });
  });
}

}  // namespace wayfield
