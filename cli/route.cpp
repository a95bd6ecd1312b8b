#include "wayfield/route.hpp"

#include <print>

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "cli/map_argument.hpp"
#include "cli/places.hpp"
#include "cli/run_options.hpp"
#include "maps/write/routes.hpp"
#include "wayfield/error.hpp"
#include "wayfield/format.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  MapArgument map;
  Places from;
  Places to;
  std::string algorithm = "auto";
  std::vector<std::string> outputs;
  RunOptions run;
};

Exit route(Arguments& arguments) {
  if (arguments.from.count() != 1 || arguments.to.count() != 1) {
    throw InputError("a route needs one --from (or --from-point) and one --to (or --to-point)");
  }
  arguments.run.start();
  arguments.map.plan_outputs(arguments.outputs, maps::route_endings);
  const maps::Map map = arguments.map.load();
  for (const std::string& output : arguments.outputs) maps::check_route_output(output, map);
  const Cell from = arguments.from.on(map).front();
  const Cell to = arguments.to.on(map).front();

  std::optional<Route> found;
  const double seconds = arguments.run.timed("searching", [&](const Control& control) {
    const Router router(map.costs(), map.rule, arguments.run.control());
    found = router.route(from, to, {arguments.algorithm, control});
  });
  if (found) {
    for (const std::string& output : arguments.outputs)
      maps::write_routes(output, map, {&*found, 1});
  }

  if (arguments.run.json) {
    Json report = map_json(map);
    report["algorithm"] = arguments.algorithm;
    report["solve_seconds"] = seconds;
    report["cost"] = found ? found->cost : infinity;
    report["path"] = found ? cells_json(found->cells) : Json::array();
    print_json(report);
  } else if (found) {
    std::println("cost {} in {} steps from {} to {}", Decimal{found->cost}, found->cells.size() - 1,
                 from, to);
  } else {
    std::println("no route from {} to {}", from, to);
  }
  return found ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, Arguments& arguments) {
  arguments.from.declare(command, "--from", "The start");
  arguments.to.declare(command, "--to", "The goal");
  declare_algorithm(command, arguments.algorithm);
  add_repeatable(command, "-o,--output", arguments.outputs, "The route: .csv, .geojson or .png")
      ->type_name("FILE");
  arguments.run.declare(command);
  arguments.map.declare(command);
}

const Command command(40, "route", "Find a cheapest route between two cells", declare, route);

}  // namespace
}  // namespace wayfield::cli
