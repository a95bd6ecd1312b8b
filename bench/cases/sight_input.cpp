#include "cases/sight_input.hpp"

#include <algorithm>
#include <chrono>

#include "harness/exchange.hpp"
#include "maps/generate/random.hpp"
#include "maps/options/solver_options.hpp"

namespace wayfield::bench {

SightInput::SightInput(const Settings& settings)
    : map(load_case_map(settings)),
      walls(map.costs()),
      rule(options_of(settings, maps::sight_options())) {}

std::vector<Parameter> SightInput::parameters(std::vector<Parameter> others) {
  others.append_range(parameters_of(maps::sight_options()));
  return map_parameters(others);
}

Input SightInput::describe(std::span<const Cell> cells, std::int64_t items) const {
  Input input = map_input(map, cells, items);
  // The rule of movement has no bearing on sight.
  input.resolved = {};
  return input;
}

Input SightInput::describe(std::span<const Segment> segments) const {
  std::vector<Cell> ends;
  for (const auto [from, to] : segments) ends.insert(ends.end(), {from, to});
  return describe(ends, std::ssize(segments));
}

SightOptions SightInput::options(const Settings& settings) const {
  return {rule, settings.text("algorithm"), {.threads = settings.integer("threads")}};
}

std::function<Metrics()> SightInput::preparation(const Control& control) const {
  return [this, control] {
    return time_preparation([&] { const SightMap again(map.costs(), control); });
  };
}

void SightInput::publish(Exchange& exchange) const {
  exchange.put_map(map);
  exchange.put_number("radius", rule.radius);
  exchange.put_flag("light_walls", rule.light_walls);
  exchange.put_flag("close_gaps", rule.close_gaps);
  exchange.put_flag("symmetric", rule.symmetric);
}

std::vector<Parameter> query_parameters() {
  return {{"queries", "10000", "How many pairs of open cells to draw"},
          {"length", "", "The most cells between the ends along each axis"},
          {"seed", "1", "For the queries, and for a random map written without one"}};
}

std::vector<Segment> random_queries(const SightInput& input, const Settings& settings) {
  const Size size = input.map.size();
  const std::int64_t length = settings.has("length") ? settings.integer("length") : max_cells;
  if (length < 0) throw InputError("length must not be negative");
  if (settings.integer("queries") < 1) throw InputError("queries must be at least 1");
  const int seed = settings.integer("seed");
  maps::Random random(~static_cast<std::uint64_t>(seed));
  const auto near = [&](std::int64_t centre, std::int64_t cells) {
    const auto first = static_cast<std::int32_t>(std::max<std::int64_t>(centre - length, 0));
    return first +
           random.below(static_cast<std::int32_t>(std::min(centre + length + 1, cells) - first));
  };
  std::vector<Segment> queries;
  for (const Cell from : random_open_cells(input.map.costs(), settings.integer("queries"), seed)) {
    Cell to;
    do {
      to = {near(from.x, size.width), near(from.y, size.height)};
    } while (input.walls.is_wall(to));
    queries.push_back({from, to});
  }
  return queries;
}

Metrics time_preparation(const std::function<void()>& prepare) {
  std::chrono::duration<double> best{infinity};
  for (int round = 0; round < 3; ++round) {
    const auto start = std::chrono::steady_clock::now();
    prepare();
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  return {{"prepare_seconds", best.count()}};
}

}  // namespace wayfield::bench
