#include "maps/load/pricing.hpp"

#include <set>

#include "maps/files/text_file.hpp"
#include "maps/inspect/bits.hpp"
#include "maps/inspect/find_cell.hpp"
#include "maps/model/narrow.hpp"
#include "maps/read/cost_table.hpp"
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

/// The value given with --wall, as the raster would store it.
std::optional<double> wall_value(const Raster& raster, const MapOptions& options) {
  if (!options.wall || options.wall->empty()) return std::nullopt;
  const double wall = options.wall->front();
  return std::holds_alternative<Grid<float>>(raster.cells) ? static_cast<float>(wall) : wall;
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

Map price_by_table(const Raster& raster, const MapOptions& options,
                   const std::filesystem::path& path) {
  CostTable table = read_cost_table(options.costs, raster.content == Content::characters);
  if (const auto wall = wall_value(raster, options)) table.set(*wall, infinity);
  if (std::holds_alternative<Grid<float>>(raster.cells)) table.round_classes_to_float();
  return price_classes(raster.values(), table, [&](const std::string& missing) {
    return file_error(options.costs,
                      std::format("has no cost for class {} of {}", missing, path.string()));
  });
}

Map price_characters(const Raster& raster, const std::filesystem::path& path) {
  const bool moving_ai = ending_of(without_gz(path)) == ".map";
  const std::string_view open = moving_ai ? ".GS" : "0.";
  const std::string_view walls = moving_ai ? "@OTW" : "1#";
  CostTable table(true);
  for (const char letter : open) table.set(letter, 1);
  for (const char letter : walls) table.set(letter, infinity);
  const CostView values = raster.values();
  return price_classes(values, table, [&](const std::string& missing) {
    const Cell first =
        *find_cell(values, [&](Cell, double value) { return !table.cost_of(value); });
    return file_error(path, std::format("holds {}, first at cell {}, but only {} (open) and {} "
                                        "(wall) are known; price others with --costs TABLE.csv",
                                        missing, first, open, walls));
  });
}

Map price_numbers(Raster raster, const MapOptions& options, const std::filesystem::path& path) {
  const Bits bits = raster.content == Content::shades ? Bits::other : bits_of(raster.values());
  const bool binary = bits != Bits::other;
  if (binary && !options.wall && (raster.content == Content::booleans || bits == Bits::both)) {
    throw file_error(path,
                     "holds only 0 and 1, or booleans, which is ambiguous: give --wall 1 or --wall "
                     "0 (the other cells then cost 1), or --wall none if they are costs");
  }
  if (raster.content == Content::classes && (!binary || !options.wall)) {
    throw file_error(path,
                     "has a palette, so its cells are classes and not costs; price them with "
                     "--costs TABLE.csv");
  }

  const std::optional<double> wall = wall_value(raster, options);
  if (binary && wall == 1) {
    return price_each(raster.values(), [](double value) { return value == 1 ? infinity : 1; });
  }
  if (wall && raster.nodata && wall != raster.nodata) {
    return price_each(raster.values(),
                      [mark = *wall](double value) { return value == mark ? infinity : value; });
  }
  if (wall) raster.nodata = wall;
  // Narrowing is cheap beside parsing, but takes several times as long as a binary read.
  if (raster.from_text) return narrowest_map(std::move(raster));
  return {std::move(raster.cells), raster.nodata};
}

}  // namespace

Map price(Raster raster, const MapOptions& options, const std::filesystem::path& path) {
  const bool characters = raster.content == Content::characters;
  const bool dark_walls =
      raster.content == Content::shades && options.pixels == Pixels::walls && options.costs.empty();
  if (options.wall && (dark_walls || (characters && wall_value(raster, options) != 1))) {
    throw file_error(path, characters ? "holds characters: name its walls in --costs, not --wall"
                                      : "is an image: --wall needs --pixels costs");
  }
  if (!options.costs.empty()) return price_by_table(raster, options, path);
  if (characters) return price_characters(raster, path);
  if (!dark_walls) return price_numbers(std::move(raster), options, path);
  return price_each(raster.values(), [half = raster.white / 2](double shade) {
    return shade < half ? infinity : 1;
  });
}

}  // namespace wayfield::maps
