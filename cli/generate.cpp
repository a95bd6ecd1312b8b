
#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "cli/map_argument.hpp"
#include "cli/places.hpp"
#include "cli/run_options.hpp"
#include "maps/files/input_file.hpp"
#include "maps/inspect/find_cell.hpp"
#include "maps/pictures/scenes.hpp"
#include "maps/system/remark.hpp"
#include "maps/write/graphs.hpp"
#include "maps/write/grids.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  MapArgument map;
  std::vector<std::string> outputs;
  std::string picture;
  std::optional<double> scale;
  RunOptions run;
};

bool is_graph(const std::string& output) {
  return std::ranges::contains(maps::graph_endings, maps::ending_of(output));
}

Exit generate(Arguments& arguments) {
  if (arguments.scale && std::ranges::none_of(arguments.outputs, is_graph)) {
    throw InputError("--scale is for graphs: .gr, .wel or .mtx");
  }
  if (arguments.outputs.empty() && arguments.picture.empty()) {
    throw CLI::RequiredError("-o or --picture");
  }
  arguments.run.start();
  std::vector<std::string_view> endings(std::from_range, maps::map_endings);
  endings.append_range(maps::graph_endings);
  arguments.map.plan_outputs(arguments.outputs, endings);
  arguments.map.plan_outputs({arguments.picture}, std::to_array<std::string_view>({".png"}));

  maps::Map map;
  const double seconds =
      arguments.run.timed("", [&](const Control&) { map = arguments.map.load(); });
  for (const std::string& output : arguments.outputs) {
    is_graph(output) ? maps::write_graph(output, map, arguments.scale)
                     : maps::write_map(output, map);
    if (maps::ending_of(output) == ".png" && maps::find_priced_cell(map.costs())) {
      maps::remark("{}: an image keeps the walls, and only shades the costs", output);
    }
  }
  if (!arguments.picture.empty()) maps::map_picture(map).write(arguments.picture);
  if (arguments.run.json) {
    Json report = map_json(map);
    report["solve_seconds"] = seconds;
    print_json(report);
  }
  return Exit::done;
}

void declare(CLI::App& command, Arguments& arguments) {
  add_repeatable(command, "-o,--output", arguments.outputs,
                 "The map: .npy, .csv, .tif, .asc; walls alone: .txt, .map, .pgm, .png; its graph: "
                 ".gr, .wel, .mtx")
      ->type_name("FILE");
  command.add_option("--picture", arguments.picture, "A picture of it, enlarged for the eye")
      ->type_name("FILE.png");
  command
      .add_option("--scale", arguments.scale, "Multiply a graph's weights by this, and round them")
      ->type_name("S");
  arguments.run.declare(command);
  arguments.map.declare(command);
}

const Command command(20, "generate", "Write a generated map, or convert a map file", declare,
                      generate);

}  // namespace
}  // namespace wayfield::cli
