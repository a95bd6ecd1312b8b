// Breadth-first search (Moore, 1959): where all steps cost the same, each ring of cells lies one
// step beyond the last. Linear in the cells. A wide ring is expanded with no branch on the walls,
// so mazes do not slow it.

#include <algorithm>
#include <utility>
#include <vector>

#include "grid/wall_test.hpp"
#include "paths/field/byte_plane.hpp"
#include "paths/field/variants.hpp"
#include "paths/graph/prefetch.hpp"
#include "paths/graph/step_model.hpp"

namespace wayfield {

namespace {

/// So few cells cannot hide each other's waits, and a corridor's branches are well predicted.
constexpr std::size_t widest_corridor_frontier = 2;

/// Without four open cells in a square, every diagonal step would cut a corner.
bool has_open_square(const CostView& costs) {
  return costs.visit([&]<class T>(GridView<T> cells) {
    const WallTest<T> is_wall(costs.wall());
    std::uint8_t found = 0;
    for (Eigen::Index y = 1; y < cells.rows() && found == 0; ++y) {
      const T* above = cells.row(y - 1).data();
      const T* row = cells.row(y).data();
      for (Eigen::Index x = 1; x < cells.cols(); ++x) {
        const int walls =
            is_wall(above[x - 1]) + is_wall(above[x]) + is_wall(row[x - 1]) + is_wall(row[x]);
        found |= walls == 0;
      }
    }
    return found != 0;
  });
}

}  // namespace

Objection bfs_objection(const FieldProblem& problem) {
  const Stencil stencil = stencil_of(problem.options.rule);
  if (problem.has_one_cost_and_square_cells() &&
      (stencil == four_moves || (stencil == avoiding_corners && !has_open_square(problem.costs)))) {
    return std::nullopt;
  }
  return "it needs equal steps (one cost, square cells, no diagonals)";
}

WorkCounters bfs_field(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  const double step =
      step_cost(rule.step, rule.cell_width, problem.survey.least, problem.survey.least);
  const double max_cost = std::min(problem.options.max_cost, std::numeric_limits<double>::max());
  const Distances distances = problem.distances;
  problem.clear_distances();

  BytePlane plane(problem, BytePlane::Holds::ones);
  const CellSpan<std::uint8_t> unreached = plane.cells();
  for (const Cell source : problem.sources) unreached[source] = 0;
  std::vector<Cell> ring(problem.sources.begin(), problem.sources.end());
  std::vector<Cell> next_ring;

  WorkCounters work;
  ProgressTally tally(problem.progress);
  std::size_t count = ring.size();
  for (double distance = 0; count > 0 && distance <= max_cost; distance += step) {
    if (next_ring.size() < 4 * count) next_ring.resize(4 * count);
    Cell* end = next_ring.data();
    const auto expand = [&](auto offer) {
      for (const Cell cell : std::span(ring.data(), count)) {
        distances[cell] = distance;
        std::uint8_t* const here = &unreached[cell];
        prefetch_rows(distances, cell, rows_ahead_of_a_narrow_frontier);
        prefetch_rows(unreached, cell, rows_ahead_of_a_narrow_frontier);
#pragma GCC unroll 4
        for (const Cell direction : std::span(directions.data(), 4)) {
          offer(cell + direction, here[unreached.offset(direction)]);
        }
      }
    };
    if (count <= widest_corridor_frontier) {
      expand([&](Cell next, std::uint8_t& open) {
        if (open == 0) return;
        open = 0;
        *end++ = next;
      });
    } else {
      expand([&](Cell next, std::uint8_t& open) {
        *end = next;
        end += std::exchange(open, 0);
      });
    }
    work.relaxations += 4 * count;
    tally.add(count);
    count = end - next_ring.data();
    ring.swap(next_ring);
    ++work.buckets;
  }

  return work;
}

}  // namespace wayfield
