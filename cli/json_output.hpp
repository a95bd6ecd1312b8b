#pragma once

#include <nlohmann/json.hpp>
#include <print>
#include <span>

#include "maps/model/map.hpp"

namespace wayfield::cli {

using Json = nlohmann::ordered_json;

/// The fields that say which map and rule a command used.
inline Json map_json(const maps::Map& map) {
  const Rule& rule = map.rule;
  return {{"width", map.size().width},
          {"height", map.size().height},
          {"rule",
           {{"moves", static_cast<int>(rule.moves)},
            {"step", to_string(rule.step)},
            {"corners", to_string(rule.corners)},
            {"cell_width", rule.cell_width},
            {"cell_height", rule.cell_height}}},
          {"unit", map.unit}};
}

/// Pairs `[x, y]`.
inline Json cells_json(std::span<const Cell> cells) {
  Json pairs = Json::array();
  for (const Cell cell : cells) pairs.push_back({cell.x, cell.y});
  return pairs;
}

/// One line on standard output. Infinity becomes null.
inline void print_json(const Json& object) {
  std::println("{}", object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace wayfield::cli
