#include <algorithm>
#include <array>
#include <chrono>

#include "cli/check/findings.hpp"
#include "cli/command.hpp"
#include "cli/map_argument.hpp"
#include "cli/places.hpp"
#include "cli/run_options.hpp"
#include "maps/inspect/default_source.hpp"
#include "maps/read/npy.hpp"
#include "wayfield/certificate.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

/// The last two are large enough for several threads to share the work.
constexpr std::array built_in_maps{
    "swamp:30", "noise:70x45",        "spread:40",  "zeros:60,scale=15",          "maze:51",
    "rooms:65", "maze:41,contrast=9", "flat:3x300", "obstacles:300,density=0.02", "hills:500x400"};

constexpr std::array built_in_rules{Rule{}, Rule{.moves = Moves::eight},
                                    Rule{Moves::eight, Step::mean, Corners::cut, 30, 20}};

struct CheckArguments {
  MapArgument map;
  Places from;
  std::vector<std::string> problems;
  std::string field;
  RunOptions run;

  [[nodiscard]] bool wants(const char* problem) const {
    return problems.empty() || std::ranges::contains(problems, problem);
  }
};

/// Someone else's distances, as a check with one variant.
Check field_check(const maps::Map& map, const std::vector<Cell>& sources, const std::string& path) {
  const auto as_real = [](const auto& cells) -> Grid<double> {
    return cells.template cast<double>();
  };
  Grid<double> field = std::visit(as_real, maps::read_npy(path).cells);
  if (size_of(field) != map.size()) {
    throw InputError(path + " is " + to_string(size_of(field)) + ", but the map is " +
                     to_string(map.size()));
  }
  static constexpr Variant given{"field", "the given distances"};
  return {"distance",
          to_string(map.rule) + "; against the certificate",
          {&given, 1},
          [&map, sources, field = std::move(field)](const std::string&, const Control&) {
            return find_field_fault(map.costs(), sources, view_of(field), map.rule);
          }};
}

void check_map(const CheckArguments& arguments, const std::string& name, maps::Map& map,
               std::span<const Rule> rules, Findings& findings) {
  const Control control = arguments.run.control();
  std::vector<Cell> sources = arguments.from.on(map);
  if (sources.empty()) sources.push_back(maps::default_source(map.costs()));
  if (!arguments.field.empty()) {
    findings.run(name, field_check(map, sources, arguments.field), control);
    return;
  }
  for (const Rule& rule : rules) {
    map.rule = rule;
    if (arguments.wants("distance"))
      findings.run(name, distance_check(map, sources, control), control);
    if (arguments.wants("route"))
      findings.run(name, route_check(map, sources.front(), control), control);
  }
  if (!arguments.wants("sight")) return;
  if (arguments.from.count() == 0) {
    sources = {maps::open_cell_near(map.costs(), {map.size().width / 2, map.size().height / 2})};
  }
  findings.run(name, sight_check(map, sources, control), control);
}

Exit run_check(CheckArguments& arguments) {
  arguments.run.start();
  Findings findings(arguments.run.json);
  const bool built_in = arguments.map.text.empty();
  if (built_in && arguments.from.count() > 0) throw InputError("--from needs a map");
  if (!arguments.field.empty() && arguments.from.count() == 0)
    throw InputError("--field needs its sources, as --from");
  const auto start = std::chrono::steady_clock::now();
  if (built_in) {
    for (const char* name : built_in_maps) {
      maps::Map map = maps::load_map(name, arguments.map.options);
      // A rule that the options ask for takes the place of the built-in ones.
      const std::array chosen{map.rule};
      check_map(arguments, name, map,
                map.rule == Rule{} ? std::span<const Rule>(built_in_rules) : chosen, findings);
    }
  } else {
    maps::Map map = arguments.map.load(4 * sizeof(double));
    check_map(arguments, arguments.map.text, map, std::array{map.rule}, findings);
  }
  if (arguments.wants("line") && arguments.field.empty()) {
    for (const Size canvas : {Size{40, 30}, Size{900, 700}}) {
      findings.run("", line_check(canvas), arguments.run.control());
    }
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return findings.finish(elapsed.count()) ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, CheckArguments& arguments) {
  CLI::Option* map = arguments.map.declare(command)->required(false);
  arguments.from.declare(command, "--from", "A source and viewer");
  add_repeatable(command, "--problem", arguments.problems,
                 "Check only this; may be given many times")
      ->check(CLI::IsMember({"distance", "route", "line", "sight"}));
  command
      .add_option("--field", arguments.field,
                  "Check these distances (.npy) instead of the variants")
      ->type_name("FILE")
      ->needs(map);
  arguments.run.declare(command);
}

const Command command(80, "check", "Check that every variant agrees, on a map or a built-in set",
                      declare, run_check);

}  // namespace
}  // namespace wayfield::cli
