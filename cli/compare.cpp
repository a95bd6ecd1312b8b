#include "sweep/analyse/compare.hpp"

#include <print>

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  std::string before;
  std::string after;
  std::optional<double> most_slowdown;
  bool json = false;
};

Json as_json(const sweep::Comparison& comparison) {
  Json cases = Json::array();
  for (const sweep::CaseChange& each : comparison.cases) {
    cases.push_back({{"input", each.input},
                     {"entrant", each.entrant},
                     {"verdict", each.verdict},
                     {"time_ratio", each.ratio ? Json(*each.ratio) : Json()},
                     {"too_slow", each.too_slow}});
  }
  return {{"passed", comparison.agrees}, {"mismatches", comparison.mismatches}, {"cases", cases}};
}

Exit run(Arguments& arguments) {
  if (!(arguments.most_slowdown.value_or(1) >= 1)) {
    throw InputError("--fail-if-slower takes a ratio of 1 or more, such as 1.2 for 20% slower");
  }
  const sweep::Comparison comparison =
      compare_times(sweep::read_results(arguments.before), sweep::read_results(arguments.after),
                    arguments.most_slowdown);
  arguments.json ? print_json(as_json(comparison)) : std::print("{}", comparison.text);
  return comparison.agrees ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, Arguments& arguments) {
  command.add_option("BEFORE", arguments.before, "A sweep's folder")->required();
  command.add_option("AFTER", arguments.after, "The sweep to judge against it")->required();
  command
      .add_option("--fail-if-slower", arguments.most_slowdown,
                  "Exit 1 if a case is surely slower by more than this")
      ->type_name("RATIO");
  command.add_flag("--json", arguments.json, "Print one JSON object");
}

const Command command(120, "compare",
                      "Say faster, slower or inconclusive for each case of two sweeps", declare,
                      run);

}  // namespace
}  // namespace wayfield::cli
