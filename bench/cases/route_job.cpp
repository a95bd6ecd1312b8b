#include "cases/route_job.hpp"

#include "harness/exchange.hpp"
#include "maps/files/input_file.hpp"
#include "maps/generate/random.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/inspect/default_source.hpp"
#include "maps/read/scenarios.hpp"
#include "sweep/host/installation.hpp"
#include "wayfield/distance.hpp"
#include "wayfield/format.hpp"

namespace wayfield::bench {
namespace {

/// Equally cheap routes add their steps in different orders.
constexpr double rounding = 1e-9;

const Registered<Problem> route{{
    .name = "route",
    .item = "query",
    .parameters = map_parameters(
        {{"queries", "100", "How many to draw, or to take evenly from a .scen given as the map"},
         {"seed", "1", "For the queries, and for a random map written without one"}}),
    .metrics = {},
    .variants = route_variants,
    .make_job = make_job<RouteJob>,
}};

}  // namespace

RouteJob::RouteJob(const Settings& settings) : map(load_case_map(settings)) {
  const int count = settings.integer("queries");
  if (count < 1) throw InputError("queries must be at least 1");
  if (maps::ending_of(settings.text("map")) == ".scen") {
    take_scenarios(sweep::expand_variables(settings.text("map")), count,
                   map.rule == Rule{.moves = Moves::eight} && !settings.has("costs"));
  } else {
    draw_queries(count, settings.integer("seed"));
  }
}

/// The published lengths hold only under the published rule.
void RouteJob::take_scenarios(const std::string& file, int count, bool with_lengths) {
  const std::vector<maps::Scenario> scenarios = maps::read_scenarios(file);
  const std::size_t taken = std::min<std::size_t>(count, scenarios.size());
  for (std::size_t i = 0; i < taken; ++i) {
    const maps::Scenario& next = scenarios[(2 * i + 1) * scenarios.size() / (2 * taken)];
    if (next.map != scenarios.front().map) throw InputError(file + " names more than one map");
    const auto [from, to] = queries.emplace_back(next.query);
    if (!map.size().contains(to)) throw CellError("the goal", to, "is off the map");
    expected_.push_back(
        with_lengths
            ? Expected{next.length, next.tolerance}
            : Expected{distance_field(map.costs(), {from}, {.rule = map.rule})(to.y, to.x), 0});
  }
}

/// The queries share a few starts, so that a few fields give all the right answers. Every goal can
/// be reached, since the way to one that cannot is a flood, not a search.
void RouteJob::draw_queries(int count, int seed) {
  constexpr int most_starts = 8;
  const Size size = map.size();
  maps::Random random(seed);
  Grid<double> field =
      distance_field(map.costs(), {maps::default_source(map.costs())}, {.rule = map.rule});
  const auto draw = [&] {
    while (true) {
      const Cell cell{random.below(size.width), random.below(size.height)};
      if (field(cell.y, cell.x) != infinity) return cell;
    }
  };
  queries.resize(count);
  expected_.resize(count);
  for (int start = 0; start < std::min(count, most_starts); ++start) {
    const Cell from = draw();
    distance_field(map.costs(), {from}, field, {.rule = map.rule});
    for (int query = start; query < count; query += most_starts) {
      const Cell to = draw();
      queries[query] = {from, to};
      expected_[query] = {field(to.y, to.x), 0};
    }
  }
}

Input RouteJob::input() const {
  std::vector<Cell> ends;
  for (const auto& [from, to] : queries) ends.insert(ends.end(), {from, to});
  return map_input(map, ends, std::ssize(queries));
}

Trial RouteJob::trial(const Settings& settings) {
  const RouteOptions options{settings.text("algorithm"), {.threads = settings.integer("threads")}};
  const auto router = std::make_shared<Router>(map.costs(), map.rule);
  costs.clear();
  return {.call = [=, this] { costs = router->costs(queries, options); },
          .check = [this] { return check(); }};
}

Verdict RouteJob::check(double tolerance) const {
  if (costs.size() != queries.size()) return {"", "some queries have no answer"};
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const auto [right, slack] = expected_[i];
    const double allowed = right == infinity ? 0 : slack + (rounding + tolerance) * right;
    if (costs[i] == right || std::abs(costs[i] - right) <= allowed) continue;
    return {"", std::format("from {} to {} costs {}, not {}", queries[i].from, queries[i].to,
                            Decimal{costs[i]}, Decimal{right})};
  }
  // Rounded, so that the choice among equally cheap routes does not show.
  const std::vector<float> rounded(costs.begin(), costs.end());
  return {maps::checksum(rounded.data(), rounded.size() * sizeof(float))};
}

Judge RouteJob::publish(Exchange& exchange) {
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  for (const auto& [from, to] : queries) {
    starts.push_back(from);
    goals.push_back(to);
  }
  exchange.put_map(map);
  exchange.put_cells("starts", starts);
  exchange.put_cells("goals", goals);
  return [this, &exchange](double tolerance) {
    const Grid<double> answer = exchange.answer({1, static_cast<std::int32_t>(queries.size())});
    costs.assign(answer.data(), answer.data() + answer.size());
    return check(tolerance);
  };
}

}  // namespace wayfield::bench
