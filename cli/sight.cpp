#include "wayfield/sight.hpp"

#include <print>

#include "cli/command.hpp"
#include "cli/grid_text.hpp"
#include "cli/json_output.hpp"
#include "cli/map_argument.hpp"
#include "cli/option_table.hpp"
#include "cli/places.hpp"
#include "cli/run_options.hpp"
#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/options/solver_options.hpp"
#include "maps/pictures/scenes.hpp"
#include "maps/system/remark.hpp"
#include "maps/write/grids.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

struct SightArguments {
  MapArgument map;
  Places from;
  std::vector<std::string> viewer_files;
  Places to;
  SightOptions options;
  std::vector<std::string> outputs;
  RunOptions run;
};

/// What the viewers see, and the line to the target if there is one.
struct Answer {
  std::vector<Cell> viewers;
  std::optional<Cell> target;
  Grid<std::uint32_t> counts;
  LineOfSight line;
};

std::string as_text(const Answer& answer) {
  const Size size = size_of(answer.counts);
  std::string text =
      grid_text(size, [&](Cell cell) { return answer.counts(cell.y, cell.x) > 0 ? '*' : '-'; });
  for (const Cell viewer : answer.viewers)
    text[viewer.y * (size.width + std::size_t{1}) + viewer.x] = '@';
  return text;
}

void write_view(const std::string& path, const maps::Map& map, const Answer& answer) {
  const std::string ending = maps::ending_of(path);
  if (ending == ".txt") {
    maps::write_file(path, as_text(answer));
  } else if (ending == ".png") {
    maps::Picture picture = maps::sight_picture(map, answer.counts);
    picture.draw_markers(answer.viewers);
    if (answer.target) picture.draw_markers({&*answer.target, 1}, maps::Marker::goal);
    picture.write(path);
  } else {
    maps::write_grid(path, answer.counts, map.georeference);
  }
}

void print_line_of_sight(const Answer& answer, bool json, double seconds) {
  const auto [clear, wall] = answer.line;
  const std::string target = to_string(*answer.target);
  if (json) {
    print_json({{"solve_seconds", seconds},
                {"visible", clear},
                {"wall", wall ? Json{wall->x, wall->y} : Json()}});
  } else if (clear) {
    std::println("{} can be hit", target);
  } else {
    std::println("{} cannot be hit: {}", target,
                 wall ? "the first wall is at " + to_string(*wall) : "it is beyond the radius");
  }
}

void print_view(const Answer& answer, const SightArguments& arguments, double seconds) {
  const Eigen::Index seen = (answer.counts > 0).count();
  if (arguments.run.json) {
    print_json({{"solve_seconds", seconds}, {"seen_cells", seen}});
  } else if (arguments.outputs.empty() && fits_terminal(size_of(answer.counts))) {
    std::print("{}", as_text(answer));
  } else {
    std::println("{} of {} cells are seen{}", seen, answer.counts.size(),
                 arguments.outputs.empty() ? "; -o FILE shows which" : "");
  }
}

Exit run_sight(SightArguments& arguments) {
  arguments.run.start();
  const std::size_t targets = arguments.to.count();
  if (arguments.from.count() == 0 && arguments.viewer_files.empty()) {
    throw InputError("give a viewer with --from, --from-point or --sources");
  }
  arguments.map.options.use = maps::Use::sight;
  arguments.map.plan_outputs(arguments.outputs, drawing_endings);
  const bool needs_view = targets == 0 || !arguments.outputs.empty();
  const maps::Map map = arguments.map.load(needs_view ? sizeof(std::uint32_t) + 1 : 0.25);
  const bool lit = arguments.options.rule.light_walls;
  Answer answer;
  answer.viewers =
      arguments.map
          .load_sources(map, arguments.from.on(map, lit ? OnWall::allow : OnWall::refuse),
                        arguments.viewer_files, {.in_walls = lit})
          .cells;
  if (targets > 0 && targets + answer.viewers.size() > 2) {
    throw InputError("a line of sight takes one --from and one --to");
  }
  if (targets > 0) answer.target = arguments.to.on(map, OnWall::allow).front();
  maps::remark("sight: {}", to_string(arguments.options.rule));

  const double seconds = arguments.run.timed("sight", [&](const Control& control) {
    const SightMap walls(map.costs(), arguments.run.control());
    SightOptions options = arguments.options;
    options.control = control;
    if (answer.target) {
      const Segment segment{answer.viewers.front(), *answer.target};
      answer.line = walls.lines_of_sight({&segment, 1}, arguments.options).front();
    }
    if (needs_view) answer.counts = walls.count_viewers(answer.viewers, options);
  });
  for (const std::string& output : arguments.outputs) write_view(output, map, answer);
  if (!answer.target) {
    print_view(answer, arguments, seconds);
    return Exit::done;
  }
  print_line_of_sight(answer, arguments.run.json, seconds);
  return answer.line.clear ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, SightArguments& arguments) {
  arguments.map.declare(command);
  arguments.from.declare(command, "--from", "A viewer");
  add_repeatable(command, "--sources", arguments.viewer_files,
                 "A CSV of points, or a raster whose non-zero cells are viewers")
      ->type_name("FILE");
  arguments.to.declare(command, "--to", "The target of a line of sight");
  declare_options(command, maps::sight_options(), arguments.options.rule);
  declare_algorithm(command, arguments.options.algorithm);
  add_repeatable(command, "-o,--output", arguments.outputs,
                 "Write .png or .txt, or counts of viewers as .npy, .csv, .tif or .asc")
      ->type_name("FILE");
  arguments.run.declare(command);
}

const Command command(70, "sight", "What viewers can see, or whether a cell can be hit", declare,
                      run_sight);

}  // namespace
}  // namespace wayfield::cli
