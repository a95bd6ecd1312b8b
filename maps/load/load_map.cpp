#include "maps/load/load_map.hpp"

#include <algorithm>
#include <cctype>

#include "maps/files/input_file.hpp"
#include "maps/gdal/gdal.hpp"
#include "maps/generate/generators.hpp"
#include "maps/load/lengths.hpp"
#include "maps/load/pricing.hpp"
#include "maps/read/formats.hpp"
#include "maps/read/ros.hpp"
#include "maps/system/memory_limit.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

constexpr Rule game_rule{Moves::eight, Step::enter, Corners::avoid};
constexpr Rule gis_rule{Moves::eight, Step::mean, Corners::cut};

void measure_in(std::string unit, Map& map) {
  map.unit = std::move(unit);
  map.rule.cell_width = map.georeference->cell_width();
  map.rule.cell_height = map.georeference->cell_height();
}

void apply_crs(const std::string& name, std::optional<Georeference>& place,
               const std::filesystem::path& path) {
  if (name.empty()) return;
  if (!place) throw file_error(path, "has no coordinates, so --crs does not apply");
  const std::string named = gdal().named_crs(name);
  if (!place->crs.empty() && !gdal().same_crs(place->crs, named)) {
    throw file_error(path,
                     "names another coordinate system than --crs, which is for a missing one");
  }
  place->crs = named;
}

Map load_ros(const std::filesystem::path& path, const MapOptions& options) {
  if (options.wall.given() || !options.costs.empty()) {
    throw file_error(path,
                     "is a ROS map, whose thresholds decide: --wall and --costs do not apply");
  }
  Map map = read_ros(path, options.unknown);
  apply_crs(options.crs, map.georeference, path);
  map.rule = game_rule;
  if (options.units != Units::cells) measure_in("metres", map);
  return map;
}

Map load_file(const std::filesystem::path& path, const MapOptions& options) {
  const std::string ending = ending_of(without_gz(path));
  if (ending == ".yaml" || ending == ".yml") return load_ros(path, options);

  Raster raster = read_raster(path, options);
  apply_crs(options.crs, raster.georeference, path);
  const std::optional<Georeference> place = raster.georeference;
  const Family family = raster.family;
  const std::vector<std::filesystem::path> files = raster.files;
  const bool measured = place && options.units != Units::cells;
  const std::string unit = measured && options.use == Use::travel
                               ? trusted_unit(*place, raster.values().size(), options, path)
                               : "cells";
  Map map = price(std::move(raster), options, path);
  map.georeference = place;
  map.family = family;
  map.files = files;
  if (family == Family::moving_ai) map.rule = game_rule;
  if (family == Family::gis) map.rule = gis_rule;
  if (measured) measure_in(unit, map);
  return map;
}

Map load_generated(std::string_view text, const MapOptions& options, double working_bytes) {
  Map map = generate(text, working_bytes);
  if (!options.wall.given() && options.costs.empty()) return map;
  return price({std::move(map.cells), map.wall}, options, text);
}

}  // namespace

bool is_generated(std::string_view text) {
  const std::string_view name = text.substr(0, text.find(':'));
  const auto in_name = [](unsigned char letter) { return std::isalnum(letter) || letter == '-'; };
  std::error_code unreadable;
  return std::ranges::all_of(name, in_name) && !text.contains('/') &&
         !std::filesystem::exists(text, unreadable) &&
         (name != text || std::ranges::contains(generators(), name, &GeneratorInfo::name));
}

Map load_map(std::string_view text, const MapOptions& options, double working_bytes_per_cell) {
  Map map = is_generated(text) ? load_generated(text, options, working_bytes_per_cell)
                               : load_file(text, options);
  if (!options.costs.empty()) map.files.emplace_back(options.costs);
  require_memory(map.size(), working_bytes_per_cell, "the work on a map");
  map.rule.moves = options.moves.value_or(map.rule.moves);
  map.rule.step = options.step.value_or(map.rule.step);
  map.rule.corners = options.corners.value_or(map.rule.corners);
  return map;
}

std::string describe(const Map& map, Use use) {
  if (use == Use::sight) return std::format("{} cells", map.size());
  return std::format("{}, {}, lengths in {}", map.size(), map.rule, map.unit);
}

}  // namespace wayfield::maps
