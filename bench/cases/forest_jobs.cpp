#include "cases/forest_jobs.hpp"

#include "harness/exchange.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/model/steps.hpp"

namespace wayfield::bench {
namespace {

/// `is_root(source)` and `follows(from, to)` say what `marks` allows; `none` marks no route.
template <class T, class IsRoot, class Follows>
Verdict check_forest(FieldJob& job, const Grid<T>& marks, T none, double tolerance,
                     std::string& accepted, IsRoot is_root, Follows follows) {
  if (Verdict of_field = job.check_field(); of_field.fault) return of_field;
  if (marks.size() != job.field.size()) return {"", "the answer is not of the map's size"};
  const std::string checksum = maps::checksum(marks);
  if (checksum == accepted) return {checksum};

  const maps::Steps steps(job.map.costs(), job.rule);
  std::vector<bool> reached(marks.size());
  std::vector<std::int32_t> frontier;
  const auto reach = [&](std::int32_t cell) {
    reached[cell] = true;
    frontier.push_back(cell);
  };
  for (const Cell source : job.sources) {
    if (is_root(source)) reach(steps.number(source));
  }
  while (!frontier.empty()) {
    const std::int32_t from = frontier.back();
    frontier.pop_back();
    steps.for_each(from, [&](std::int32_t to, double cost) {
      if (!reached[to] && job.field(from) + cost <= job.field(to) * (1 + tolerance) &&
          follows(steps.cell(from), steps.cell(to))) {
        reach(to);
      }
    });
  }
  for (std::int32_t cell = 0; cell < marks.size(); ++cell) {
    if (job.field(cell) == infinity ? marks(cell) == none : reached[cell]) continue;
    return {checksum, "cell " + to_string(steps.cell(cell)) + " is not on a cheapest route"};
  }
  if (tolerance == 0) accepted = checksum;
  return {checksum};
}

template <class T>
Grid<T> whole_answer(const Exchange& exchange, Size size) {
  const Grid<double> answer = exchange.answer(size);
  using Limits = std::numeric_limits<T>;
  if (!(answer == answer.floor() && answer >= Limits::min() && answer <= Limits::max()).all()) {
    throw InputError("the answer holds a value that is no code");
  }
  return answer.cast<T>();
}

const Registered<Problem> nearest{
    {"nearest", "cell", field_parameters(), {}, distance_variants, make_job<NearestJob>}};
const Registered<Problem> flow{
    {"flow", "cell", field_parameters(), {}, distance_variants, make_job<FlowJob>}};

}  // namespace

Trial NearestJob::trial(const Settings& settings) {
  clear_field();
  return {.call =
              [this, costs = map.costs(), chosen = options(settings)] {
                distance_field(costs, sources, field, chosen);
                const auto links = back_links(costs, sources, view_of(field), rule, chosen.control);
                labels = nearest_source(view_of(links), sources, chosen.control);
              },
          .check = [this] { return check(); }};
}

Verdict NearestJob::check(double tolerance) {
  return check_forest(
      *this, labels, -1, tolerance, accepted_,
      [&](Cell source) {
        const std::int32_t label = labels(source.y, source.x);
        return label >= 0 && label < std::ssize(sources) && sources[label] == source;
      },
      [&](Cell from, Cell to) { return labels(from.y, from.x) == labels(to.y, to.x); });
}

Judge NearestJob::publish(Exchange& exchange) {
  publish_input(exchange);
  return [this, &exchange, checksum = solve()](double tolerance) {
    labels = whole_answer<std::int32_t>(exchange, map.size());
    return Verdict{checksum, check(tolerance).fault};
  };
}

Trial FlowJob::trial(const Settings& settings) {
  return {.call =
              [this, costs = map.costs(), chosen = options(settings)] {
                FlowField found = flow_field(costs, sources, chosen);
                field = std::move(found.distances);
                links = std::move(found.links);
              },
          .check = [this] { return check(); }};
}

Verdict FlowJob::check(double tolerance) {
  return check_forest(
      *this, links, link_none, tolerance, accepted_,
      [&](Cell source) { return links(source.y, source.x) == link_source; },
      [&](Cell from, Cell to) {
        const std::uint8_t link = links(to.y, to.x);
        return link < link_offsets.size() &&
               link_offsets[link] == Cell{from.x - to.x, from.y - to.y};
      });
}

Judge FlowJob::publish(Exchange& exchange) {
  publish_input(exchange);
  return [this, &exchange, checksum = solve()](double tolerance) {
    links = whole_answer<std::uint8_t>(exchange, map.size());
    return Verdict{checksum, check(tolerance).fault};
  };
}

}  // namespace wayfield::bench
