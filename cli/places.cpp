#include "cli/places.hpp"

#include "cli/coordinates.hpp"
#include "maps/load/sources.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {

CLI::Option* add_repeatable(CLI::App& command, const std::string& name,
                            std::vector<std::string>& values, const std::string& help) {
  return command.add_option(name, values, help)->allow_extra_args(false);
}

void Places::declare(CLI::App& command, std::string option, const std::string& what) {
  option_ = std::move(option);
  add_repeatable(command, option_, cells_, what + ", as column and row from the upper left")
      ->type_name("X,Y");
  add_repeatable(command, option_ + "-point", points_, what + ", in the map's coordinates")
      ->type_name("X,Y");
}

std::vector<Cell> Places::on(const maps::Map& map) const {
  std::vector<Cell> cells;
  for (const std::string& text : cells_) {
    cells.push_back(parse_cell(option_, text));
    if (map.size().contains(cells.back())) continue;
    throw CellError(
        option_, cells.back(),
        "is off the " + to_string(map.size()) + " map" +
            (map.georeference ? "; for map coordinates, use " + option_ + "-point" : ""));
  }
  for (const std::string& text : points_) {
    cells.push_back(maps::cell_under(map, parse_point(option_ + "-point", text)));
  }
  return cells;
}

}  // namespace wayfield::cli
