// Dial's algorithm as he gave it, for small whole costs: a bucket for each distance. With 4 moves
// and `enter`, every way into a cell costs the same, so the first to reach it is the best. No
// distance is ever read or compared.

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "paths/field/framed_ground.hpp"
#include "paths/field/variants.hpp"
#include "paths/prefetch.hpp"
#include "paths/steps.hpp"

namespace wayfield {

namespace {

/// With more, cells of one bucket lie too scattered for this to beat the general method.
constexpr std::size_t buckets = 16;

/// Room is made for many cells at once, so that filing one is a single store.
struct Bucket {
  std::vector<Cell> cells;
  Cell* end = nullptr;

  void make_room(std::size_t more) {
    const std::size_t count = end - cells.data();
    if (count + more <= cells.size()) return;
    cells.resize(2 * count + more);
    end = cells.data() + count;
  }

  std::span<const Cell> take() { return {cells.data(), std::exchange(end, cells.data())}; }
};

}  // namespace

bool has_small_whole_steps(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  const Survey& survey = problem.survey;
  // A length that is small and whole can multiply a sum and give the bits of adding it up.
  return rule.moves == Moves::four && rule.step == Step::enter &&
         rule.cell_width == rule.cell_height && rule.cell_width == std::floor(rule.cell_width) &&
         rule.cell_width <= 4096 && survey.whole_numbers && survey.least >= 1 &&
         survey.greatest < buckets;
}

WorkCounters dial_whole_field(const FieldProblem& problem) {
  constexpr std::size_t cells_of_lookahead = 16;
  constexpr std::size_t cells_per_check = 64;

  const Distances distances = problem.distances;
  problem.clear_distances();
  FramedGround ground(problem, true);
  const std::ptrdiff_t stride = ground.stride();
  std::uint8_t* const unreached = ground.origin();

  std::array<Bucket, buckets> ring;
  ring[0].make_room(problem.sources.size() + 4 * cells_per_check);
  ring[0].end = std::ranges::copy(problem.sources, ring[0].end).out;

  WorkCounters work;
  std::uint64_t expanded = 0;
  for (std::size_t sum = 0, last_used = 0; sum - last_used < buckets; ++sum) {
    const std::span<const Cell> cells = ring[sum % buckets].take();
    if (cells.empty()) continue;
    const double distance = static_cast<double>(sum) * problem.options.rule.cell_width;
    if (distance > problem.options.max_cost) break;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (expanded++ % cells_per_check == 0) {
        // A bucket that is being emptied gets no cells, and must not move.
        for (std::size_t ahead = 1; ahead < buckets; ++ahead) {
          ring[(sum + ahead) % buckets].make_room(4 * cells_per_check);
        }
        problem.progress.advance(cells_per_check);
      }
      const Cell upcoming = cells[std::min(i + cells_of_lookahead, cells.size() - 1)];
      __builtin_prefetch(&distances[upcoming]);
      prefetch_rows_at(unreached + upcoming.y * stride + upcoming.x, stride);

      const Cell cell = cells[i];
      distances[cell] = distance;
      std::uint8_t* const here = unreached + cell.y * stride + cell.x;
#pragma GCC unroll 4
      for (int index = 0; index < 4; ++index) {
        const Cell direction = directions[index];
        std::uint8_t& cost = here[direction.y * stride + direction.x];
        if (cost != 0) *ring[(sum + std::exchange(cost, 0)) % buckets].end++ = cell + direction;
      }
    }
    ++work.buckets;

    last_used = sum;
  }
  work.relaxations = 4 * expanded;
  return work;
}

}  // namespace wayfield
