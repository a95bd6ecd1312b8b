#include <print>

#include "cli/command.hpp"
#include "cli/field_outputs.hpp"
#include "cli/json_output.hpp"
#include "cli/option_table.hpp"
#include "cli/places.hpp"
#include "cli/run_options.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/inspect/field_extent.hpp"
#include "maps/options/solver_options.hpp"
#include "maps/write/routes.hpp"
#include "wayfield/error.hpp"
#include "wayfield/format.hpp"
#include "wayfield/links.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  MapArgument map;
  Places from;
  std::vector<std::string> source_files;
  bool start_values = false;
  Places to;
  DistanceOptions options;
  FieldOutputs outputs;
  RunOptions run;

  [[nodiscard]] bool needs_links() const {
    return to.count() > 0 || !outputs.links.empty() || !outputs.flow.empty() ||
           !outputs.nearest.empty();
  }
};

Field solve(const Arguments& arguments, const maps::Map& map, const maps::Sources& sources,
            const std::vector<Cell>& targets, const Control& control) {
  const bool toward = !arguments.outputs.flow.empty();
  DistanceOptions options = arguments.options;
  options.rule = toward ? reversed(map.rule) : map.rule;
  options.control = control;

  const Seeds seeds(sources.cells, arguments.start_values ? sources.starts : std::vector<double>());
  Field field;
  field.distances = distance_field(map.costs(), seeds, options);
  if (!arguments.needs_links()) return field;
  field.links = back_links(map.costs(), seeds, view_of(field.distances), options.rule, control);
  if (!arguments.outputs.nearest.empty()) {
    field.nearest = nearest_source(view_of(field.links), seeds, control);
    sources.relabel(field.nearest);
  }
  for (const Cell target : targets) {
    Route route{field.distances(target.y, target.x), follow_links(view_of(field.links), target)};
    if (!toward) std::ranges::reverse(route.cells);
    if (!route.cells.empty()) field.routes.push_back(std::move(route));
  }
  return field;
}

void report(const Arguments& arguments, const maps::Map& map, const Field& field,
            const std::vector<Cell>& targets, double seconds) {
  const maps::FieldExtent extent = maps::extent_of(field.distances);
  const std::string checksum = maps::checksum(field.distances);
  if (!arguments.run.json) {
    std::println("reached {} of {} cells, the farthest at {}, in {:.3g} s (checksum {})",
                 extent.reached, map.size().cells(), Decimal{extent.most}, seconds, checksum);
    for (const Cell target : targets) {
      const double cost = field.distances(target.y, target.x);
      std::println("{}: {}", target,
                   cost == infinity ? "no route" : std::format("cost {}", Decimal{cost}));
    }
    return;
  }
  Json object = map_json(map);
  object["algorithm"] = arguments.options.algorithm;
  object["solve_seconds"] = seconds;
  object["reached"] = extent.reached;
  object["farthest"] = extent.most;
  object["checksum"] = checksum;
  auto route = field.routes.begin();
  for (const Cell target : targets) {
    const double cost = field.distances(target.y, target.x);
    object["routes"].push_back(
        {{"cost", cost}, {"path", cost == infinity ? Json::array() : cells_json(route++->cells)}});
  }
  print_json(object);
}

Exit distance(Arguments& arguments) {
  const FieldOutputs& outputs = arguments.outputs;
  if (arguments.from.count() == 0 && arguments.source_files.empty()) {
    throw InputError("give a source with --from, --from-point or --sources");
  }
  if (!outputs.routes.empty() && arguments.to.count() == 0) throw InputError("--routes needs --to");
  arguments.run.start();
  outputs.plan(arguments.map);
  const maps::Map map = arguments.map.load(sizeof(double) + (arguments.needs_links() ? 1 : 0) +
                                           (outputs.nearest.empty() ? 0 : sizeof(std::int32_t)));
  for (const std::string& file : outputs.routes) maps::check_route_output(file, map);

  const maps::Sources sources =
      arguments.map.load_sources(map, arguments.from.on(map), arguments.source_files,
                                 {.start_values = arguments.start_values});
  if (!outputs.nearest.empty()) sources.check_labels();
  const std::vector<Cell> targets = arguments.to.on(map, OnWall::remark);

  Field field;
  const double seconds = arguments.run.timed("solving", [&](const Control& control) {
    field = solve(arguments, map, sources, targets, control);
  });
  outputs.write(map, sources, field);
  report(arguments, map, field, targets, seconds);
  return field.routes.size() == targets.size() ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, Arguments& arguments) {
  DistanceOptions& options = arguments.options;
  arguments.from.declare(command, "--from", "A source");
  CLI::Option* files =
      add_repeatable(command, "--sources", arguments.source_files,
                     "A CSV of points, or a raster whose non-zero cells are sources")
          ->type_name("FILE");
  command
      .add_flag("--start-values", arguments.start_values,
                "A source starts at its raster value, or its start field")
      ->needs(files);
  arguments.to.declare(command, "--to", "A cell to trace a route for");
  declare_algorithm(command, options.algorithm);
  declare_options(command, maps::field_options(), options);
  arguments.outputs.declare(command);
  arguments.run.declare(command);
  arguments.map.declare(command);
}

const Command command(30, "distance", "Find each cell's least cost from the sources", declare,
                      distance);

}  // namespace
}  // namespace wayfield::cli
