// Dial's algorithm (1969), with buckets as wide as the cheapest step (Dinitz, 1978), which carries
// it over to real costs: no cell of a bucket can improve another, so they settle in any order.
// Linear in the cells and the buckets.

#include <algorithm>
#include <functional>

#include "paths/field/bucket_ring.hpp"
#include "paths/field/variants.hpp"
#include "paths/terrain.hpp"

namespace wayfield {
namespace {

/// Past this, the ring leaves the cache and a heap is as quick.
constexpr double most_buckets = 1 << 16;

double cheapest_paid_step(const FieldProblem& problem) {
  const Rule& rule = problem.options.rule;
  const Survey& survey = problem.survey;
  if (survey.greatest == 0) return 1;
  const double length = std::min(rule.cell_width, rule.cell_height);
  const Step step = rule.step == Step::mean ? Step::mean : Step::enter;
  return step_cost(step, length, survey.least, survey.least_positive);
}

double buckets_needed(const FieldProblem& problem) {
  const double dearest_step = StepLengths(problem.options.rule).diagonal * problem.survey.greatest;
  return dearest_step / cheapest_paid_step(problem) + 2;
}

}  // namespace

bool dial_accepts(const FieldProblem& problem) { return buckets_needed(problem) <= most_buckets; }

WorkCounters dial_field(const FieldProblem& problem) {
  if (!dial_accepts(problem)) {
    throw Declined("dial declines: the spread of costs would need more than 65536 buckets");
  }
  problem.clear_distances();
  BucketRing ring(cheapest_paid_step(problem), static_cast<std::size_t>(buckets_needed(problem)));
  for (const Cell source : problem.sources) ring.push({0, source});

  WorkCounters work;
  with_terrain(problem.costs, problem.options.rule, [&](const auto terrain) {
    const Distances distances = problem.distances;
    const double max_cost = problem.options.max_cost;
    const bool has_free_cells = problem.survey.least == 0;
    Tally tally(problem);
    BucketRing::Bucket cells;
    std::vector<Cell> level;

    for (auto index = ring.first_index(); index != BucketRing::none; index = ring.first_index()) {
      ring.turn_to(index);
      ring.take_current(cells);
      ++work.buckets;
      // Free steps do improve cells of the same bucket. Taking the nearest cell first, and all that
      // it reaches for free, still settles each cell once.
      if (has_free_cells) std::ranges::sort(cells, {}, &Reached::distance);
      for (const Reached at : cells) {
        if (at.distance > distances[at.cell]) continue;
        for (Cell cell = at.cell;; level.pop_back()) {
          terrain.for_each_neighbour(cell, [&](Cell next, double cost) {
            const double distance = at.distance + cost;
            if (distance < distances[next] && distance <= max_cost) {
              distances[next] = distance;
              cost == 0 ? level.push_back(next) : ring.push({distance, next});
            }
          });
          tally.expanded_cell();
          if (level.empty()) break;
          cell = level.back();
        }
      }
    }
    work.relaxations = tally.relaxations();
  });
  return work;
}

}  // namespace wayfield
