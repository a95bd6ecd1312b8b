#include "maps/read/scenarios.hpp"

#include <map>
#include <print>

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "cli/map_argument.hpp"
#include "cli/run_options.hpp"
#include "maps/files/input_file.hpp"
#include "wayfield/format.hpp"

namespace wayfield::cli {
namespace {

using maps::Scenario;

struct Arguments {
  std::string file;
  MapArgument map;
  std::string algorithm = "auto";
  RunOptions run;
};

struct Mismatch {
  Scenario scenario;
  double cost;
};

/// The scenarios that need a search. One whose end is a wall may only say that there is no route.
std::vector<Scenario> searchable(std::vector<Scenario> scenarios, const maps::Map& map,
                                 const std::string& file) {
  const CostView costs = map.costs();
  std::erase_if(scenarios, [&](const Scenario& scenario) {
    const auto refusal = [&](const std::string& fault) {
      return maps::file_error(file, scenario.line, fault);
    };
    if (scenario.size != costs.size()) {
      throw refusal(std::format("the scenario is for a map of {}, and this one is {}",
                                scenario.size, costs.size()));
    }
    for (const Cell end : {scenario.query.from, scenario.query.to}) {
      if (!costs.size().contains(end)) throw refusal(to_string(end) + " is off the map");
      if (costs.at(end) != infinity) continue;
      if (scenario.length == infinity) return true;
      throw refusal(to_string(end) + " is a wall");
    }
    return false;
  });
  return scenarios;
}

/// Solves the scenarios of one map, and returns the seconds that it took.
double solve(const std::vector<Scenario>& scenarios, const maps::Map& map,
             const Arguments& arguments, std::vector<Mismatch>& mismatches) {
  std::vector<RouteQuery> queries(scenarios.size());
  std::ranges::transform(scenarios, queries.begin(), &Scenario::query);
  std::vector<double> costs;
  const double seconds = arguments.run.timed("searching", [&](const Control& control) {
    const Router router(map.costs(), map.rule, arguments.run.control());
    costs = router.costs(queries, {arguments.algorithm, control});
  });
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    if (!scenarios[i].agrees_with(costs[i])) mismatches.push_back({scenarios[i], costs[i]});
  }
  return seconds;
}

void report(const Arguments& arguments, std::size_t count, const std::vector<Mismatch>& mismatches,
            double seconds) {
  constexpr std::size_t most_shown = 10;
  for (const auto& [scenario, cost] :
       std::span(mismatches).first(std::min(mismatches.size(), most_shown))) {
    std::println(arguments.run.json ? stderr : stdout, "{}:{}: {} to {} costs {}, not {}",
                 arguments.file, scenario.line, to_string(scenario.query.from),
                 to_string(scenario.query.to), Decimal{cost}, Decimal{scenario.length});
  }
  if (arguments.run.json) {
    print_json({{"algorithm", arguments.algorithm},
                {"solve_seconds", seconds},
                {"scenarios", count},
                {"mismatches", mismatches.size()}});
  } else {
    std::println("{} of {} published lengths reproduced, in {:.3g} s", count - mismatches.size(),
                 count, seconds);
  }
}

Exit check_scenarios(Arguments& arguments) {
  arguments.run.start();
  const std::vector<Scenario> scenarios = maps::read_scenarios(arguments.file);
  const bool map_given = !arguments.map.text.empty();
  std::map<std::string, std::vector<Scenario>> by_map;
  for (const Scenario& scenario : scenarios)
    by_map[map_given ? "" : scenario.map].push_back(scenario);

  std::vector<Mismatch> mismatches;
  double seconds = 0;
  for (const auto& [name, group] : by_map) {
    if (!map_given) arguments.map.text = maps::find_scenario_map(arguments.file, group.front());
    const maps::Map map = arguments.map.load();
    seconds += solve(searchable(group, map, arguments.file), map, arguments, mismatches);
  }
  report(arguments, scenarios.size(), mismatches, seconds);
  return mismatches.empty() ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, Arguments& arguments) {
  command.add_option("FILE", arguments.file, "A Moving AI .scen file")->required()->type_name("");
  command.add_option("--map", arguments.map.text, "The map (default: the one that the file names)")
      ->type_name("MAP");
  declare_algorithm(command, arguments.algorithm);
  arguments.run.declare(command);
  declare_map_options(command, arguments.map.options);
}

const Command command(50, "scenarios", "Check routes against published lengths", declare,
                      check_scenarios);

}  // namespace
}  // namespace wayfield::cli
