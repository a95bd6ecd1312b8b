#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>

#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"

namespace wayfield {

/// The caller's buffer, indexed by cell.
struct Distances {
  double* first;
  std::ptrdiff_t stride;

  double& operator[](Cell cell) const { return first[cell.y * stride + cell.x]; }
};

/// A cell, and the distance at which it was reached.
struct Reached {
  double distance;
  Cell cell;
};

/// A map without negative costs under a rule, as a graph. There is one implementation for each type
/// of cell and rule, so the solvers need not be templates.
class Terrain {
 public:
  /// Enough cells for their cache misses to overlap, and few enough to stay in the cache.
  static constexpr std::size_t most_per_batch = 64;
  /// Room for all that a batch can improve.
  using Improved = std::array<Reached, most_per_batch * 8>;

  struct Batch {
    std::span<const Reached> cells;
    /// The cells of the next batch, whose ground is fetched meanwhile.
    std::span<const Reached> upcoming;
  };

  static std::unique_ptr<Terrain> make(const CostView& costs, const Rule& rule);
  virtual ~Terrain() = default;

  /// The cost of a step in each of the `directions` from an open cell; infinity where there is
  /// none.
  [[nodiscard]] virtual std::array<double, 8> steps_from(Cell cell) const = 0;

  /// Lowers the distances of the cells' neighbours. Lists each change, and returns how many.
  virtual std::size_t relax(Batch batch, Distances distances, Improved& improved) const = 0;

  /// Lists the changes that `relax` would make, while other threads may be lowering distances.
  virtual std::size_t propose(Batch batch, Distances distances, Improved& improved) const = 0;
};

}  // namespace wayfield
