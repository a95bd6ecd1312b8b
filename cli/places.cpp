#include "cli/places.hpp"

#include <cmath>
#include <format>

#include "maps/load/sources.hpp"
#include "maps/system/remark.hpp"
#include "maps/text/words.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {

maps::Point parse_point(std::string_view option, std::string_view text) {
  const std::size_t comma = text.find(',');
  const auto x = maps::parse_number(maps::trimmed(text.substr(0, comma)));
  const auto y = maps::parse_number(maps::trimmed(text.substr(comma + 1)));
  if (text.contains(',') && x && y && std::isfinite(*x) && std::isfinite(*y)) return {*x, *y};
  throw InputError(std::format("{} takes two numbers X,Y, not {}", option, maps::excerpt(text)));
}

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

std::vector<Cell> Places::on(const maps::Map& map, OnWall on_wall) const {
  std::vector<Cell> cells;
  const auto add = [&](Cell cell, const std::string& as_typed) {
    cells.push_back(cell);
    const std::string_view obstacle = maps::obstacle_at(map, cell);
    if (obstacle.empty() || on_wall == OnWall::allow) return;
    if (on_wall == OnWall::refuse) throw InputError(std::format("{} {}", as_typed, obstacle));
    maps::remark("{} {}", as_typed, obstacle);
  };
  const std::string for_points = option_ + "-point";
  const std::string hint = map.georeference ? "; for map coordinates, use " + for_points : "";
  for (const std::string& text : cells_) {
    const maps::Point point = parse_point(option_, text);
    const auto x = maps::whole_number(point.x);
    const auto y = maps::whole_number(point.y);
    if (!x || !y) {
      throw InputError(std::format("{} takes a cell in whole numbers of 32 bits, not {}{}", option_,
                                   maps::excerpt(text), hint));
    }
    if (!map.size().contains({*x, *y})) {
      throw CellError(option_, {*x, *y}, "is off the " + to_string(map.size()) + " map" + hint);
    }
    add({*x, *y}, std::format("{} {}", option_, text));
  }
  for (const std::string& text : points_) {
    const Cell cell = maps::cell_under(map, parse_point(for_points, text));
    add(cell, std::format("{} {} (cell {})", for_points, text, to_string(cell)));
  }
  return cells;
}

}  // namespace wayfield::cli
