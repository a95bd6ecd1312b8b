// Breadth-first search: where all steps cost the same, each ring of cells lies one step beyond the
// last. Linear in the cells. The loop has no branch on the ground, so mazes do not slow it.

#include <algorithm>
#include <utility>
#include <vector>

#include "grid/threads.hpp"
#include "grid/wall_test.hpp"
#include "paths/field/variants.hpp"
#include "paths/prefetch.hpp"
#include "paths/steps.hpp"

namespace wayfield {
namespace {

/// 1 for each open cell, with a row of walls above and below. The one column of walls on the right
/// also stops steps to the left.
Grid<std::uint8_t> framed_open_cells(const FieldProblem& problem) {
  const Size size = problem.costs.size();
  Grid<std::uint8_t> open(std::int64_t{size.height} + 2, std::int64_t{size.width} + 1);
  advise_huge_pages(open.data(), open.size());
  open.topRows(1) = 0;
  open.bottomRows(1) = 0;
  const std::int64_t rows_per_piece = (1 << 18) / size.width + 1;
  for_each_piece(problem.threads, size.height, rows_per_piece, [&](auto begin, auto end) {
    problem.progress.advance(0);
    problem.costs.visit([&]<class T>(GridView<T> cells) {
      const WallTest<T> is_wall(problem.costs.wall());
      for (auto y = begin; y < end; ++y) {
        const T* row = cells.data() + y * cells.outerStride();
        *std::transform(row, row + size.width, &open(y + 1, 0),
                        [is_wall](T cost) { return !is_wall(cost); }) = 0;
      }
    });
  });
  return open;
}

}  // namespace

bool bfs_accepts(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  return rule.moves == Moves::four && rule.cell_width == rule.cell_height &&
         problem.survey.least == problem.survey.greatest;
}

WorkCounters bfs_field(const FieldProblem& problem) {
  if (!bfs_accepts(problem)) {
    throw Declined("bfs declines: it needs equal steps (4 moves, square cells, one cost)");
  }
  const Rule& rule = problem.options.rule;
  const double step =
      step_cost(rule.step, rule.cell_width, problem.survey.least, problem.survey.least);
  const double max_cost = std::min(problem.options.max_cost, std::numeric_limits<double>::max());
  const Distances distances = problem.distances;
  problem.clear_distances();

  Grid<std::uint8_t> framed = framed_open_cells(problem);
  const std::ptrdiff_t stride = framed.cols();
  std::uint8_t* const unreached = framed.data() + stride;
  std::vector<Cell> ring(problem.sources.begin(), problem.sources.end());
  std::vector<Cell> next_ring;
  for (const Cell source : ring) unreached[source.y * stride + source.x] = 0;

  WorkCounters work;

  std::size_t count = ring.size();
  for (double distance = 0; count > 0 && distance <= max_cost; distance += step) {
    if (next_ring.size() < 4 * count) next_ring.resize(4 * count);
    Cell* end = next_ring.data();
    for (const Cell cell : std::span(ring.data(), count)) {
      distances[cell] = distance;
      std::uint8_t* const here = unreached + cell.y * stride + cell.x;
      prefetch_rows_ahead(&distances[cell], distances.stride);
      prefetch_rows_ahead(here, stride);
      for (const Cell direction : std::span(directions).first<4>()) {
        *end = cell + direction;
        end += std::exchange(here[direction.y * stride + direction.x], 0);
      }
    }
    work.relaxations += 4 * count;
    problem.progress.advance(static_cast<std::int64_t>(count));
    count = end - next_ring.data();
    ring.swap(next_ring);
    ++work.buckets;
  }

  return work;
}

}  // namespace wayfield
