#include "maps/load/pricing.hpp"

#include <algorithm>
#include <set>

#include "maps/files/input_file.hpp"
#include "maps/inspect/find_cell.hpp"
#include "maps/load/ambiguity.hpp"
#include "maps/model/narrow.hpp"
#include "maps/read/cost_table.hpp"
#include "maps/read/ros.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

using Content = Raster::Content;

/// The map in which a cell costs `cost_of` its value. Nodata stays a wall.
template <class CostOf>
Map price_each(const CostView& values, CostOf cost_of) {
  return narrowest_map(values.size(), [&](Cell first, std::int32_t count, double* costs) {
    values.read_row(first, count, costs);
    const CostOf local = cost_of;  // No store to `costs` can change it, so the loop vectorises.
    for (std::int32_t i = 0; i < count; ++i) {
      costs[i] = costs[i] == infinity ? infinity : local(costs[i]);
    }
  });
}

std::string missing_classes(const CostView& values, const CostTable& table) {
  constexpr std::size_t most_named = 12;
  std::set<double> missing;
  const bool more = find_cell(values, [&](Cell, double value) {
                      if (value == infinity || table.cost_of(value)) return false;
                      if (missing.size() < most_named) missing.insert(value);
                      return !missing.contains(value);
                    }).has_value();
  std::string names;
  for (const double value : missing) names += (names.empty() ? "" : ", ") + table.name_of(value);
  return more ? names + " and more" : names;
}

Map price_classes(const CostView& values, const CostTable& table,
                  const std::function<InputError(const std::string&)>& refusal) {
  struct Unpriced {};
  try {
    return price_each(values, [&](double value) {
      const std::optional<double> cost = table.cost_of(value);
      if (!cost) throw Unpriced{};
      return *cost;
    });
  } catch (const Unpriced&) {
    throw refusal(missing_classes(values, table));
  }
}

/// In a grid of characters, --wall names digits.
void set_named_walls(const Raster& raster, const NamedWalls& walls, CostTable& table,
                     const std::filesystem::path& path) {
  for (const double wall : walls.as_stored_in(raster.values()).values) {
    const bool characters = raster.content == Content::characters;
    if (characters && !(whole_number(wall) && wall >= 0 && wall <= 9)) {
      throw file_error(path, "holds characters: name its walls in --costs, not --wall");
    }
    table.set(characters ? '0' + wall : wall, infinity);
  }
}

Map price_by_table(const Raster& raster, const MapOptions& options,
                   const std::filesystem::path& path) {
  CostTable table = read_cost_table(options.costs, raster.content == Content::characters);
  if (std::holds_alternative<Grid<float>>(raster.cells)) table.round_classes_to_float();
  set_named_walls(raster, options.wall, table, path);
  return price_classes(raster.values(), table, [&](const std::string& missing) {
    return file_error(options.costs,
                      std::format("has no cost for class {} of {}", missing, path.string()));
  });
}

/// What the characters of a drawn map cost, by convention.
CostTable usual_prices(const Raster& raster, const NamedWalls& walls,
                       const std::filesystem::path& path) {
  CostTable table(true);
  const auto set_all = [&](std::string_view letters, double cost) {
    for (const char letter : letters) table.set(letter, cost);
  };
  set_all(".SEG", 1);
  if (raster.family == Family::moving_ai) {
    set_all("@OTW", infinity);
    return table;
  }
  const auto& cells = std::get<Grid<std::uint8_t>>(raster.cells);
  const bool zeros = (cells == '0').any();
  set_all("#", infinity);
  // Beside another sign for open ground, a space may as well be what lies outside the map.
  if (!zeros && !(cells == '.').any()) set_all(" ", 1);
  if (!walls.rest_are_costs && !std::ranges::contains(walls.values, 0) &&
      !(cells >= '2' && cells <= '9').any()) {
    set_all("0", 1);
    set_all("1", infinity);
    return table;
  }
  if (zeros && !walls.given()) {
    throw file_error(path,
                     "holds 0 and higher digits, which may be classes or costs; price them with "
                     "--costs TABLE.csv, or give --wall 0, or --wall none if 0 is free");
  }
  for (int digit = 0; digit <= 9; ++digit) table.set('0' + digit, digit);
  return table;
}

Map price_characters(const Raster& raster, const NamedWalls& walls,
                     const std::filesystem::path& path) {
  CostTable table = usual_prices(raster, walls, path);
  set_named_walls(raster, walls, table, path);
  const CostView values = raster.values();
  return price_classes(values, table, [&](const std::string& missing) {
    const Cell first =
        *find_cell(values, [&](Cell, double value) { return !table.cost_of(value); });
    return file_error(path, std::format("holds {}, first at cell {}, which may be open or a wall; "
                                        "price its characters with --costs TABLE.csv",
                                        missing, first));
  });
}

Map price_numbers(Raster raster, const MapOptions& options, const std::filesystem::path& path) {
  const Occupancy occupancy = occupancy_of(raster.values(), options.wall);
  refuse_ambiguous(raster, occupancy, options, path);
  if (occupancy.kind == Occupancy::Kind::open_zeros) {
    return price_each(raster.values(), [](double value) { return value == 0 ? 1 : infinity; });
  }
  std::vector<double> walls = options.wall.as_stored_in(raster.values()).values;
  if (raster.nodata) std::erase(walls, *raster.nodata);
  if (walls.size() > (raster.nodata ? 0 : 1)) {
    return price_each(raster.values(), [&walls](double value) {
      return std::ranges::contains(walls, value) ? infinity : value;
    });
  }
  if (!walls.empty()) raster.nodata = walls.front();
  // Narrowing is cheap beside parsing, but takes several times as long as a binary read.
  if (raster.from_text) return narrowest_map(std::move(raster));
  return {std::move(raster.cells), raster.nodata};
}

}  // namespace

Map price(Raster raster, const MapOptions& options, const std::filesystem::path& path) {
  if (!options.costs.empty()) return price_by_table(raster, options, path);
  if (raster.content == Content::characters) return price_characters(raster, options.wall, path);
  if (raster.content != Content::shades || options.pixels == Pixels::costs) {
    return price_numbers(std::move(raster), options, path);
  }
  if (options.wall.given()) throw file_error(path, "is an image: --wall needs --pixels costs");
  if (std::optional<Map> map = as_robot_map(raster, options.unknown)) return std::move(*map);
  return price_each(raster.values(), [half = raster.white / 2](double shade) {
    return shade < half ? infinity : 1;
  });
}

}  // namespace wayfield::maps
