#include <algorithm>
#include <print>

#include "cli/command.hpp"
#include "cli/grid_text.hpp"
#include "cli/places.hpp"
#include "cli/run_options.hpp"
#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/pictures/scenes.hpp"
#include "maps/system/memory_limit.hpp"
#include "maps/system/remark.hpp"
#include "maps/write/grids.hpp"
#include "wayfield/error.hpp"
#include "wayfield/format.hpp"
#include "wayfield/lines.hpp"

namespace wayfield::cli {
namespace {

struct LineArguments {
  std::string from;
  std::string to;
  std::string size;
  std::string algorithm = "auto";
  std::string output;
  RunOptions run;
};

using Cells = std::vector<WeightedCell>;

/// The least canvas that holds the cells, if one does.
std::optional<Size> canvas_around(const Cells& cells) {
  Size size;
  for (const auto [cell, weight] : cells) {
    if (std::min(cell.x, cell.y) < 0 || std::max(cell.x, cell.y) == max_cells) return std::nullopt;
    size = {std::max(size.width, cell.x + 1), std::max(size.height, cell.y + 1)};
  }
  return size;
}

template <class T>
Grid<T> weights_on(Size canvas, const Cells& cells) {
  maps::require_memory(checked_size(canvas.width, canvas.height), sizeof(T), "the canvas");
  Grid<T> weights = Grid<T>::Zero(canvas.height, canvas.width);
  for (const auto [cell, weight] : cells) weights(cell.y, cell.x) = static_cast<T>(weight);
  return weights;
}

std::string as_text(Size canvas, const Cells& cells) {
  const Grid<float> weights = weights_on<float>(canvas, cells);
  return grid_text(canvas, [&](Cell cell) {
    return "-.:+*"[static_cast<int>(std::ceil(4 * weights(cell.y, cell.x)))];
  });
}

template <class T>
void write_canvas(const std::string& path, Size canvas, const Cells& cells) {
  const std::string ending = maps::ending_of(path);
  if (ending == ".txt") {
    maps::write_file(path, as_text(canvas, cells));
  } else if (ending == ".png") {
    maps::line_picture(weights_on<T>(canvas, cells)).write(path);
  } else {
    maps::write_grid(path, weights_on<T>(canvas, cells));
  }
}

std::string as_list(const Cells& cells, bool weighted, std::string_view separator) {
  std::string text;
  for (const auto [cell, weight] : cells) {
    if (!text.empty()) text += separator;
    text += weighted ? std::format("{},{}", cell, Decimal{weight}) : to_string(cell);
  }
  return text;
}

Exit run_line(LineArguments& arguments) {
  arguments.run.start();
  const auto point = [](std::string_view option, std::string_view text) {
    const auto [x, y] = parse_point(option, text);
    return Point{x, y};
  };
  const RealSegment segment{point("--from", arguments.from), point("--to", arguments.to)};
  TraceOptions options{arguments.algorithm};
  if (!arguments.size.empty()) options.canvas = maps::parse_size(arguments.size);
  if (!arguments.output.empty()) maps::check_output(arguments.output, drawing_endings);
  const bool weighted = line_rule(options.algorithm) == "wu";

  Cells cells;
  const double seconds =
      arguments.run.timed("line", [&](const Control&) { cells = trace_line(segment, options); });
  const std::optional<Size> canvas = options.canvas ? options.canvas : canvas_around(cells);
  if (!arguments.output.empty()) {
    if (!canvas) throw InputError("the line leaves any canvas; give --size to clip it");
    (weighted ? write_canvas<float> : write_canvas<std::uint8_t>)(arguments.output, *canvas, cells);
  }
  if (arguments.run.json) {
    const std::string list = cells.empty() ? "" : "[" + as_list(cells, weighted, "],[") + "]";
    std::println("{{\"rule\":\"{}\",\"solve_seconds\":{},\"cells\":[{}]}}",
                 line_rule(options.algorithm), Decimal{seconds}, list);
  } else if (arguments.output.empty() && canvas && fits_terminal(*canvas)) {
    std::print("{}", as_text(*canvas, cells));
  } else if (arguments.output.empty() && !cells.empty()) {
    std::println("{}", as_list(cells, weighted, "\n"));
  }
  maps::remark("{}: {} cells", line_rule(options.algorithm), cells.size());
  return Exit::done;
}

void declare(CLI::App& command, LineArguments& arguments) {
  command.add_option("--from", arguments.from, "The start; only wu keeps its fractions")
      ->type_name("X,Y")
      ->required();
  command.add_option("--to", arguments.to, "The end")->type_name("X,Y")->required();
  command.add_option("--size", arguments.size, "Clip to a canvas of this size")->type_name("WxH");
  declare_algorithm(command, arguments.algorithm);
  command.add_option("-o,--output", arguments.output, "Write .png, .txt, .npy, .csv, .tif or .asc")
      ->type_name("FILE");
  arguments.run.declare(command);
}

const Command command(60, "line", "The cells of a straight line", declare, run_line);

}  // namespace
}  // namespace wayfield::cli
