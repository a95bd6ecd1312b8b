#include "cases/line_of_sight_job.hpp"

#include "harness/exchange.hpp"
#include "maps/inspect/checksum.hpp"
#include "wayfield/format.hpp"

namespace wayfield::bench {
namespace {

const Registered<Problem> line_of_sight{{
    .name = "line-of-sight",
    .item = "query",
    .parameters = SightInput::parameters(query_parameters()),
    .metrics = {"prepare_seconds"},
    .variants = sight_variants,
    .make_job = make_job<LineOfSightJob>,
}};

}  // namespace

LineOfSightJob::LineOfSightJob(const Settings& settings)
    : scene(settings),
      queries(random_queries(scene, settings)),
      answers(queries.size()),
      expected_(scene.walls.lines_of_sight(queries, {scene.rule, "rays"})) {}

Trial LineOfSightJob::trial(const Settings& settings) {
  const SightOptions options = scene.options(settings);
  answers.assign(queries.size(), {});
  return {[=, this] { scene.walls.lines_of_sight(queries, answers, options); },
          [this] { return check(true); }, scene.preparation(options.control)};
}

Verdict LineOfSightJob::check(bool with_walls) const {
  std::vector<std::uint8_t> clear;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (with_walls ? answers[i] != expected_[i] : answers[i].clear != expected_[i].clear) {
      return {"", std::format("the line from {} to {} has the wrong answer", queries[i].from,
                              queries[i].to)};
    }
    clear.push_back(answers[i].clear ? 1 : 0);
  }
  return {maps::checksum(clear.data(), clear.size())};
}

Judge LineOfSightJob::publish(Exchange& exchange) {
  Grid<std::int32_t> ends(queries.size(), 4);
  for (Eigen::Index i = 0; const auto [from, to] : queries) {
    ends.row(i++) << from.x, from.y, to.x, to.y;
  }
  scene.publish(exchange);
  exchange.put_array("segments", ends);
  return [this, &exchange](double /*tolerance*/) {
    const Grid<double> clear = exchange.answer({1, static_cast<std::int32_t>(queries.size())});
    for (Eigen::Index i = 0; i < clear.size(); ++i) answers[i] = {clear(i) != 0};
    return check(false);
  };
}

}  // namespace wayfield::bench
