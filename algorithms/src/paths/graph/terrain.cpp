#include "paths/graph/terrain.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

#include "paths/graph/grid_graph.hpp"

namespace wayfield {
namespace {

template <class Graph>
class TypedTerrain final : public Terrain {
 public:
  explicit TypedTerrain(const Graph& graph) : graph_(graph) {}

  std::size_t relax(Batch batch, Distances distances, Improved& improved) const override {
    return list_improvements(graph_, batch, distances, improved, [](double& known, double offer) {
      return std::exchange(known, std::min(known, offer));
    });
  }

  std::size_t propose(Batch batch, Distances distances, Improved& improved) const override {
    return list_improvements(graph_, batch, distances, improved, [](double& known, double) {
      return std::atomic_ref(known).load(std::memory_order_relaxed);
    });
  }

 private:
  [[nodiscard, gnu::flatten]] std::array<double, 8> step_costs(Cell cell) const override {
    std::array<double, 8> costs;
    costs.fill(infinity);
    graph_.for_each_step(cell, [&](int index, double cost) { costs[index] = cost; });
    return costs;
  }

  /// Notes the steps that improved as bits, and lists them afterwards. Branching on each would be
  /// mispredicted, and appending without a branch makes each load wait for the store before it.
  template <class Offer>
  [[gnu::flatten]] static std::size_t list_improvements(const Graph& __restrict graph, Batch batch,
                                                        Distances distances, Improved& improved,
                                                        Offer offer_to) {
    constexpr std::size_t degree = Graph::degree;
    constexpr std::size_t cells_per_word = 64 / degree;
    const std::span<const Reached> cells = batch.cells;
    const auto prefetch = [&] [[gnu::always_inline]] (Cell cell, int rows) {
      prefetch_rows(distances, cell, rows);
      graph.prefetch(cell, rows);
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
          prefetch(at.cell, rows_ahead_of_a_narrow_frontier);
        }
        unsigned steps = 0;
        graph.for_each_step(at.cell, [&](int index, double cost) {
          const double offer = offers[i * degree + index] = at.distance + cost;
          const double known = offer_to(here[distances.offset(directions[index])], offer);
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

  Graph graph_;
};

}  // namespace

std::unique_ptr<Terrain> Terrain::make(const CostView& costs, const Rule& rule) {
  return with_graph(costs, rule, []<class Graph>(const Graph& graph) -> std::unique_ptr<Terrain> {
    return std::make_unique<TypedTerrain<Graph>>(graph);
  });
}

}  // namespace wayfield
