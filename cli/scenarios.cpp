#include "maps/read/scenarios.hpp"

#include <map>
#include <print>
#include <ranges>

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "cli/map_argument.hpp"
#include "cli/run_options.hpp"
#include "maps/files/input_file.hpp"
#include "maps/system/remark.hpp"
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

struct Outcome {
  std::vector<Mismatch> mismatches;
  /// A line for each scenario that cannot be run on its map.
  std::vector<std::string> unusable;
  double seconds = 0;
};

/// The scenarios that need a search. One whose end is a wall may only say that there is no route.
std::vector<Scenario> searchable(std::vector<Scenario> scenarios, const maps::Map& map,
                                 const std::string& file, Outcome& outcome) {
  std::erase_if(scenarios, [&](const Scenario& scenario) {
    if (scenario.size != map.size()) {
      throw maps::file_error(file, scenario.line,
                             std::format("the scenario is for a map of {}, and this one is {}",
                                         scenario.size, map.size()));
    }
    for (const Cell end : {scenario.query.from, scenario.query.to}) {
      const bool on_map = map.size().contains(end);
      const std::string_view fault = on_map ? maps::obstacle_at(map, end) : "is off the map";
      if (fault.empty()) continue;
      if (!on_map || scenario.length != infinity) {
        outcome.unusable.push_back(
            std::format("{}:{}: is unusable: {} {}", file, scenario.line, end, fault));
      }
      return true;
    }
    return false;
  });
  return scenarios;
}

void solve(const std::vector<Scenario>& scenarios, const maps::Map& map, const Arguments& arguments,
           Outcome& outcome) {
  std::vector<RouteQuery> queries(scenarios.size());
  std::ranges::transform(scenarios, queries.begin(), &Scenario::query);
  std::vector<double> costs;
  outcome.seconds += arguments.run.timed("searching", [&](const Control& control) {
    const Router router(map.costs(), map.rule, arguments.run.control());
    costs = router.costs(queries, {arguments.algorithm, control});
  });
  for (std::size_t i = 0; i < scenarios.size(); ++i) {
    if (!scenarios[i].agrees_with(costs[i])) outcome.mismatches.push_back({scenarios[i], costs[i]});
  }
}

/// Lengths that all err to one side are no slips.
void remark_on_rule(const std::string& file, const std::vector<Mismatch>& mismatches) {
  const auto all_are = [&](auto compare) {
    return !mismatches.empty() && std::ranges::all_of(mismatches, [&](const Mismatch& each) {
      return compare(each.scenario.length, each.cost) && each.scenario.length != infinity;
    });
  };
  constexpr const char* text =
      "{}: the lengths that differ are all {}, so they may follow another rule, such as {}";
  if (all_are(std::less{}))
    maps::remark(text, file, "shorter", "any-angle routes or --corners cut");
  if (all_are(std::greater{})) maps::remark(text, file, "longer", "--moves 4");
}

void report(const Arguments& arguments, std::size_t count, const Outcome& outcome) {
  const auto show = [&](const std::string& line) {
    arguments.run.json ? maps::remark("{}", line) : std::println("{}", line);
  };
  constexpr int most_shown = 10;
  for (const std::string& line : outcome.unusable | std::views::take(most_shown)) show(line);
  for (const auto& [scenario, cost] : outcome.mismatches | std::views::take(most_shown)) {
    show(std::format("{}:{}: {} to {} costs {}, not {}", arguments.file, scenario.line,
                     scenario.query.from, scenario.query.to, Decimal{cost},
                     Decimal{scenario.length}));
  }
  remark_on_rule(arguments.file, outcome.mismatches);
  if (arguments.run.json) {
    print_json({{"algorithm", arguments.algorithm},
                {"solve_seconds", outcome.seconds},
                {"scenarios", count},
                {"mismatches", outcome.mismatches.size()},
                {"unusable", outcome.unusable.size()}});
  } else {
    std::println("{} of {} published lengths reproduced, in {:.3g} s",
                 count - outcome.mismatches.size() - outcome.unusable.size(), count,
                 outcome.seconds);
  }
}

Exit check_scenarios(Arguments& arguments) {
  arguments.run.start();
  const std::vector<Scenario> scenarios = maps::read_scenarios(arguments.file);
  const bool map_given = !arguments.map.text.empty();
  std::map<std::string, std::vector<Scenario>> by_map;
  for (const Scenario& scenario : scenarios)
    by_map[map_given ? "" : scenario.map].push_back(scenario);

  Outcome outcome;
  for (const auto& [name, group] : by_map) {
    if (!map_given) arguments.map.text = maps::find_scenario_map(arguments.file, group.front());
    const maps::Map map = arguments.map.load();
    solve(searchable(group, map, arguments.file, outcome), map, arguments, outcome);
  }
  const auto has_length = [](const Scenario& each) {
    return each.length > 0 && each.length < infinity;
  };
  if (!outcome.mismatches.empty() && std::ranges::none_of(scenarios, has_length)) {
    throw maps::file_error(arguments.file, "gives no lengths to check: all are 0");
  }
  report(arguments, scenarios.size(), outcome);
  return outcome.mismatches.empty() && outcome.unusable.empty() ? Exit::done : Exit::negative;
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
