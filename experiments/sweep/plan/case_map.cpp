#include "sweep/plan/case_map.hpp"

#include <array>

#include "maps/files/input_file.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/load/load_map.hpp"
#include "maps/model/steps.hpp"
#include "maps/read/scenarios.hpp"
#include "sweep/host/installation.hpp"
#include "sweep/plan/map_choices.hpp"
#include "sweep/records/catalogue.hpp"
#include "wayfield/format.hpp"

namespace wayfield::sweep {
namespace {

/// Integers mark a wall with their largest value; floats round.
template <class T>
void convert(maps::Map& map) {
  Grid<double> costs = maps::costs_of(map.costs());
  map.wall.reset();
  if constexpr (std::is_integral_v<T>) {
    const double wall = std::numeric_limits<T>::max();
    if (!(costs == infinity || (costs >= 0 && costs < wall && costs == costs.floor())).all()) {
      throw InputError("this map's costs do not fit its cost_type");
    }
    costs = costs.min(wall);
    map.wall = wall;
  }
  Grid<T> cells = allocate_grid<T>(map.size());
  cells = costs.cast<T>();
  map.cells = std::move(cells);
}

struct CostType {
  std::string_view name;
  void (*convert)(maps::Map&);
};

constexpr std::array<CostType, 5> cost_types{{{"uint8", convert<std::uint8_t>},
                                              {"uint16", convert<std::uint16_t>},
                                              {"int32", convert<std::int32_t>},
                                              {"float32", convert<float>},
                                              {"float64", convert<double>}}};

}  // namespace

Record map_settings(const Record& settings) {
  static_cast<void>(options_of(settings, maps::map_options()));
  if (settings.has("cost_type")) find_named(cost_types, "cost_type", settings.text("cost_type"));
  std::vector<std::string> names{"problem", "map", "cost_type"};
  for (const maps::OptionInfo& row : maps::map_options()) names.emplace_back(row.name);
  return settings.only(names);
}

maps::Map load_case_map(const Record& settings, const std::filesystem::path& folder) {
  maps::MapOptions options = options_of(settings, maps::map_options());
  if (settings.text("problem").ends_with("sight")) options.use = maps::Use::sight;
  if (!options.costs.empty()) options.costs = folder / expand_variables(options.costs);
  std::string text = settings.text("map");
  if (names_file(text)) text = folder / expand_variables(text);
  if (maps::ending_of(text) == ".scen") {
    text = maps::find_scenario_map(text, maps::read_scenarios(text).front());
  }
  maps::Map map = maps::load_map(text, options);
  if (settings.has("cost_type")) {
    find_named(cost_types, "cost_type", settings.text("cost_type")).convert(map);
  }
  return map;
}

std::string map_checksum(const maps::Map& map) {
  const std::string parts =
      std::format("{} {} {} {} {}",
                  std::visit([](const auto& cells) { return maps::checksum(cells); }, map.cells),
                  to_string(map.size()), Decimal{map.wall.value_or(infinity)},
                  Decimal{map.rule.cell_width}, Decimal{map.rule.cell_height});
  return maps::checksum(parts.data(), parts.size());
}

}  // namespace wayfield::sweep
