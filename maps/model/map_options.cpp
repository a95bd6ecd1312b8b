#include "maps/model/map_options.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "maps/text/text_file.hpp"
#include "wayfield/error.hpp"

namespace wayfield::maps {
namespace {

constexpr auto rows = std::to_array<MapOptionRow>({
    {"moves", "4|8", "The neighbours that a step may reach", &MapOptions::moves},
    {"step", "enter|mean|leave", "A step costs the cell entered, the mean of two, or the cell left",
     &MapOptions::step},
    {"corners", "avoid|cut", "Whether a diagonal step may pass a wall's corner",
     &MapOptions::corners},
    {"units", "cells|map", "Count cells, or trust the map's units even where they are stretched",
     &MapOptions::units},
    {"wall", "VALUE", "The value that marks a wall, or none", &MapOptions::wall},
    {"costs", "TABLE.csv", "Rows of class,cost that price classes or characters",
     &MapOptions::costs},
    {"pixels", "walls|costs", "In an image, dark is a wall, or each shade is a cost",
     &MapOptions::pixels},
    {"unknown", "wall|free", "What the unknown cells of a ROS map are", &MapOptions::unknown},
    {"header", "yes|no", "Whether a CSV's first row of numbers only names the columns",
     &MapOptions::header},
});

}  // namespace

std::span<const MapOptionRow> map_option_rows() { return rows; }

void set_map_option(MapOptions& options, std::string_view name, std::string_view value) {
  std::vector<std::string_view> names;
  for (const MapOptionRow& row : rows) {
    if (row.name == name) {
      options.*row.field = value;
      return;
    }
    names.push_back(row.name);
  }
  throw unknown_name("map option", name, names);
}

void check_map_options(const MapOptions& options) {
  std::vector<std::string_view> choices;
  for (const MapOptionRow& row : rows) {
    const std::string& value = options.*row.field;
    split_words(row.values, choices, "|");
    if (!value.empty() && choices.size() > 1 && std::ranges::count(choices, value) == 0) {
      throw unknown_name("--" + std::string(row.name), value, choices);
    }
  }
  if (!options.wall.empty() && options.wall != "none" && !parse_number(options.wall)) {
    throw InputError("--wall takes a number or none, not '" + options.wall + "'");
  }
}

}  // namespace wayfield::maps
