#include "paths/terrain.hpp"

#include <atomic>
#include <bit>
#include <type_traits>
#include <utility>

#include "grid/wall_test.hpp"
#include "paths/prefetch.hpp"
#include "paths/steps.hpp"

namespace wayfield {
namespace {

/// Reads a cell's cost without a branch: walls are as unpredictable as the map.
template <class T>
struct CostReader {
  explicit CostReader(WallTest<T> test) : walls(test) {}

  double operator()(T cell) const {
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

template <class T, Moves moves, Step step>
class TypedTerrain final : public Terrain {
 public:
  TypedTerrain(const T* cells, std::ptrdiff_t stride, Size size, WallTest<T> walls,
               const Rule& rule)
      : layout_{cells, stride, size, StepLengths(rule), rule.corners}, read_(walls) {}

  [[nodiscard]] std::array<double, 8> steps_from(Cell cell) const override {
    std::array<double, 8> costs;
    costs.fill(infinity);
    for_each_step_from(layout_, cell, [&](int index, double cost) { costs[index] = cost; });
    return costs;
  }

  std::size_t relax(Batch batch, Distances distances, Improved& improved) const override {
    return list_improvements(batch, distances, improved, [](double& known, double offer) {
      return std::exchange(known, std::min(known, offer));
    });
  }

  std::size_t propose(Batch batch, Distances distances, Improved& improved) const override {
    return list_improvements(batch, distances, improved, [](double& known, double /*offer*/) {
      return std::atomic_ref(known).load(std::memory_order_relaxed);
    });
  }

 private:
  /// Loops work on a copy, which their stores cannot alias.
  struct Layout {
    const T* cells;
    std::ptrdiff_t stride;
    Size size;
    StepLengths lengths;
    Corners corners;
  };

  template <class Visit>
  [[gnu::always_inline]] void for_each_step_from(const Layout& layout, Cell cell,
                                                 Visit visit) const {
    const T* here = layout.cells + cell.y * layout.stride + cell.x;
    for_each_step<moves>(
        step, layout.corners, layout.lengths,
        [&](Cell direction) { return stays_inside(layout.size, cell, direction); },
        [&](Cell offset) { return read_(here[offset.y * layout.stride + offset.x]); }, visit);
  }

  /// Notes the steps that improved as bits, and lists them afterwards. Branching on each would be
  /// mispredicted, and appending without a branch makes each load wait for the store before it.
  template <class Offer>
  std::size_t list_improvements(Batch batch, Distances distances, Improved& improved,
                                Offer offer_to) const {
    constexpr std::size_t degree = count_of(moves);
    constexpr std::size_t cells_per_word = 64 / degree;
    const Layout layout = layout_;
    const std::span<const Reached> cells = batch.cells;
    const auto prefetch = [&](Cell cell, int rows) {
      prefetch_rows_at(&distances[cell], rows * distances.stride);
      prefetch_rows_at(layout.cells + cell.y * layout.stride + cell.x, rows * layout.stride);
    };
    Reached* end = improved.data();
    for (std::size_t first = 0; first < cells.size(); first += cells_per_word) {
      const auto group = cells.subspan(first, std::min(cells_per_word, cells.size() - first));
      std::array<double, 64> offers;
      std::uint64_t better = 0;
      for (std::size_t i = 0; i < group.size(); ++i) {
        const Reached at = group[i];
        double* const here = &distances[at.cell];
        if (first + i < batch.upcoming.size()) {
          prefetch(batch.upcoming[first + i].cell, 1);
        } else {
          prefetch(at.cell, rows_ahead_of_a_narrow_front);
        }
        unsigned steps = 0;
        for_each_step_from(layout, at.cell, [&](int index, double cost) {
          const Cell direction = directions[index];
          const double offer = offers[i * degree + index] = at.distance + cost;
          const double known = offer_to(here[direction.y * distances.stride + direction.x], offer);
          steps |= static_cast<unsigned>(offer < known) << index;
        });
        better |= std::uint64_t{steps} << i * degree;
      }
      for (; better != 0; better &= better - 1) {
        const std::size_t bit = std::countr_zero(better);
        *end++ = {offers[bit], group[bit / degree].cell + directions[bit % degree]};
      }
    }
    return end - improved.data();
  }

  Layout layout_;
  CostReader<T> read_;
};

}  // namespace

std::unique_ptr<Terrain> Terrain::make(const CostView& costs, const Rule& rule) {
  std::unique_ptr<Terrain> terrain;
  costs.visit([&]<class Stored>(GridView<Stored> cells) {
    // No cost is negative, so signed cells can be read as unsigned ones.
    using T = typename std::conditional_t<std::is_integral_v<Stored>, std::make_unsigned<Stored>,
                                          std::type_identity<Stored>>::type;
    const auto walls = std::bit_cast<WallTest<T>>(WallTest<Stored>(costs.wall()));
    with_constant_rule(rule, [&]<Moves moves, Step step>() {
      terrain = std::make_unique<TypedTerrain<T, moves, step>>(
          reinterpret_cast<const T*>(cells.data()), cells.outerStride(), costs.size(), walls, rule);
    });
  });
  return terrain;
}

}  // namespace wayfield
