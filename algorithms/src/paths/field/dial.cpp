// Dijkstra's algorithm on Dial's circle of buckets (1969). Buckets as wide as the cheapest step
// (Dinitz, 1978) carry it over to real costs: no cell of a bucket can improve another, so they
// settle in any order. Linear in the cells and the buckets.

#include <algorithm>

#include "paths/field/dijkstra_field.hpp"
#include "paths/field/variants.hpp"
#include "paths/field/vertex_weighted_graph.hpp"
#include "paths/graph/grid_graph.hpp"
#include "paths/search/bucket_queue.hpp"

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

/// One turn of the circle must reach past the most expensive step.
double buckets_needed(const FieldProblem& problem, double width) {
  return StepLengths(problem.options.rule).diagonal * problem.survey.greatest / width + 2;
}

template <class Graph>
WorkCounters search(const FieldProblem& problem, const Graph& graph, double width) {
  const bool free_steps = problem.survey.least == 0;
  BucketQueue frontier(width, static_cast<std::size_t>(buckets_needed(problem, width)), free_steps);
  for (const Reached seed : problem.seed_cells()) frontier.push(seed);
  WorkCounters work = dijkstra_field(problem, graph, frontier);
  work.buckets = frontier.buckets_used();
  return work;
}

}  // namespace

Objection dial_objection(const FieldProblem& problem) {
  if (buckets_needed(problem, cheapest_paid_step(problem)) <= most_buckets) return std::nullopt;
  return "the spread of costs would need more than 65536 buckets";
}

WorkCounters dial_field(const FieldProblem& problem) {
  if (VertexWeightedGraph::suits(problem)) {
    BytePlane unreached(problem, BytePlane::Holds::costs);
    return search(problem, VertexWeightedGraph(problem, unreached),
                  problem.options.rule.cell_width);
  }
  return with_graph(problem.costs, problem.options.rule, [&](const auto& graph) {
    return search(problem, graph, cheapest_paid_step(problem));
  });
}

}  // namespace wayfield
