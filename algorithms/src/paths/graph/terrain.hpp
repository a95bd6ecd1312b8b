#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <memory>
#include <span>

#include "paths/graph/reached.hpp"
#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"

namespace wayfield {

/// Any GridGraph behind one interface, for searches that should not be compiled for each type of
/// cell and rule.
class Terrain {
 public:
  /// Enough cells for their cache misses to overlap, and few enough to stay in the cache.
  static constexpr std::size_t most_per_batch = 64;
  /// Room for all that a batch can improve.
  using Improved = std::array<Reached, most_per_batch * 8>;

  struct Batch {
    std::span<const Reached> cells;
    /// The cells of the next batch, whose costs are fetched meanwhile.
    std::span<const Reached> upcoming;
  };

  static std::unique_ptr<Terrain> make(const CostView& costs, const Rule& rule);
  virtual ~Terrain() = default;

  /// Calls `visit(direction's index, cost)` for each step that is allowed from an open cell.
  template <class Visit>
  [[gnu::always_inline]] void for_each_step(Cell cell, Visit visit) const {
    const std::array<double, 8> costs = step_costs(cell);
    unsigned allowed = 0;
    for (int index = 0; index < 8; ++index) allowed |= unsigned{costs[index] < infinity} << index;
    for (; allowed != 0; allowed &= allowed - 1) {
      const int index = std::countr_zero(allowed);
      visit(index, costs[index]);
    }
  }

  /// Lowers the distances of the cells' neighbours. Lists each change, and returns how many.
  virtual std::size_t relax(Batch batch, Distances distances, Improved& improved) const = 0;

  /// Lists the changes that `relax` would make, while other threads may be lowering distances.
  virtual std::size_t propose(Batch batch, Distances distances, Improved& improved) const = 0;

 private:
  /// For each of the `directions`; infinity where there is no step.
  [[nodiscard]] virtual std::array<double, 8> step_costs(Cell cell) const = 0;
};

}  // namespace wayfield
