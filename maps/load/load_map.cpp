#include "maps/load/load_map.hpp"

#include <algorithm>
#include <cctype>

#include "maps/files/input_file.hpp"
#include "maps/gdal/gdal.hpp"
#include "maps/generate/generators.hpp"
#include "maps/load/pricing.hpp"
#include "maps/read/formats.hpp"
#include "maps/system/memory_limit.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

constexpr Rule game_rule{Moves::eight, Step::enter, Corners::avoid};
constexpr Rule gis_rule{Moves::eight, Step::mean, Corners::cut};

/// The name of the unit of a raster's cell sizes, unless distances in it would mislead.
std::string trusted_unit(const Georeference& place, const MapOptions& options,
                         const std::filesystem::path& path) {
  const auto refusal = [&](std::string_view cause, std::string_view other_way = "") {
    return file_error(path, std::format("{}; reproject it (gdalwarp -t_srs, to its UTM zone for "
                                        "instance), or give --units cells to count cells{}",
                                        cause, other_way));
  };
  if (place.sheared()) throw refusal("is sheared, so its two diagonals differ in length");
  if (place.crs.empty()) return "the file's own units (it names no coordinate system)";
  const CrsFacts facts = gdal().examine_crs(place.crs);
  if (facts.angular) throw refusal("is in degrees, which are not a length");
  if (facts.stretched && options.units != Units::map) {
    throw refusal(
        std::format("is in {}, which stretches lengths away from the equator", facts.name),
        ", or --units map to accept the stretched lengths");
  }
  return facts.stretched ? "stretched " + facts.unit : facts.unit;
}

void measure_in(std::string unit, Map& map) {
  map.unit = std::move(unit);
  map.rule.cell_width = map.georeference->cell_width();
  map.rule.cell_height = map.georeference->cell_height();
}

bool is_ros(const std::filesystem::path& path) {
  const std::string ending = ending_of(without_gz(path));
  return ending == ".yaml" || ending == ".yml";
}

Map load_ros(const std::filesystem::path& path, const MapOptions& options) {
  if (options.wall || !options.costs.empty()) {
    throw file_error(path,
                     "is a ROS map, whose thresholds decide: --wall and --costs do not apply");
  }
  Map map = read_ros(path, options.unknown);
  map.rule = game_rule;
  if (options.units != Units::cells) measure_in("metres", map);
  return map;
}

Map load_file(const std::filesystem::path& path, const MapOptions& options) {
  if (is_ros(path)) return load_ros(path, options);
  const std::string ending = ending_of(without_gz(path));

  Raster raster = read_raster(path, options);
  const std::optional<Georeference> place = raster.georeference;
  const bool measured = place && options.units != Units::cells;
  const std::string unit = measured ? trusted_unit(*place, options, path) : "";
  Map map = price(std::move(raster), options, path);
  map.georeference = place;
  if (ending == ".map") map.rule = game_rule;
  if (ending == ".asc" || ending == ".tif" || ending == ".tiff") map.rule = gis_rule;
  if (measured) measure_in(unit, map);
  return map;
}

Map load_generated(std::string_view text, const MapOptions& options, double working_bytes) {
  Map map = generate(text, working_bytes);
  if (!options.wall && options.costs.empty()) return map;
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
  require_memory(map.size(), working_bytes_per_cell, "the work on a map");
  map.rule.moves = options.moves.value_or(map.rule.moves);
  map.rule.step = options.step.value_or(map.rule.step);
  map.rule.corners = options.corners.value_or(map.rule.corners);
  return map;
}

std::vector<std::string> map_files(std::string_view text, const MapOptions& options) {
  std::vector<std::string> files;
  if (!is_generated(text)) files.emplace_back(text);
  if (!is_generated(text) && is_ros(text)) files.push_back(ros_image_path(text));
  if (!options.costs.empty()) files.push_back(options.costs);
  return files;
}

std::string describe(const Map& map) {
  return std::format("{}, {}, lengths in {}", map.size(), map.rule, map.unit);
}

}  // namespace wayfield::maps
