// Dial's algorithm (1969), with buckets as wide as the cheapest step (Dinitz, 1978), which carries
// it over to real costs: no cell of a bucket can improve another, so they settle in any order.
// Linear in the cells and the buckets.

#include <algorithm>
#include <vector>

#include "paths/field/bucket_ring.hpp"
#include "paths/field/relaxer.hpp"
#include "paths/field/variants.hpp"
#include "paths/steps.hpp"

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

/// Free steps do improve cells of the same bucket. Taking the nearest cells first, with all that
/// they reach for free, still settles each cell once.
void relax_nearest_first(BucketRing::Bucket& cells, Relaxer& relaxer, BucketRing& ring) {
  std::ranges::sort(cells, {}, &Reached::distance);
  std::vector<Reached> level;
  std::vector<Reached> further;
  for (auto first = cells.begin(); first != cells.end();) {
    const double distance = first->distance;
    const auto last =
        std::ranges::upper_bound(first, cells.end(), distance, {}, &Reached::distance);
    for (level.assign(first, last); !level.empty(); level.swap(further), further.clear()) {
      relaxer.relax(level, [&](Reached next) {
        next.distance == distance ? further.push_back(next) : ring.push(next);
      });
    }
    first = last;
  }
}

}  // namespace

WorkCounters dial_field(const FieldProblem& problem) {
  if (!(buckets_needed(problem) <= most_buckets)) {
    throw Declined("dial declines: the spread of costs would need more than 65536 buckets");
  }
  if (has_small_whole_steps(problem)) return dial_whole_field(problem);
  problem.clear_distances();
  BucketRing ring(cheapest_paid_step(problem), static_cast<std::size_t>(buckets_needed(problem)));
  for (const Cell source : problem.sources) ring.push({0, source});

  const auto terrain = Terrain::make(problem.costs, problem.options.rule);
  Relaxer relaxer(problem, *terrain);
  WorkCounters work;
  BucketRing::Bucket cells;
  for (auto index = ring.first_index(); index != BucketRing::none; index = ring.first_index()) {
    ring.turn_to(index);
    ring.take_current(cells);
    ++work.buckets;
    if (problem.survey.least == 0) {
      relax_nearest_first(cells, relaxer, ring);
    } else {
      relaxer.relax(cells, [&](const Reached& next) { ring.push(next); });
    }
  }
  work.relaxations = relaxer.relaxations();
  return work;
}

}  // namespace wayfield
