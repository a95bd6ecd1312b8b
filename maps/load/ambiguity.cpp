#include "maps/load/ambiguity.hpp"

#include <algorithm>

#include "maps/files/input_file.hpp"
#include "maps/inspect/find_cell.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

using Content = Raster::Content;

bool holds_any(const CostView& values, auto test) {
  return find_cell(values, [&](Cell, double value) { return test(value); }).has_value();
}

/// A raster that was rotated or reprojected without nodata has zeros in two corners at least.
bool has_margin_of_zeros(const Raster& raster) {
  if (!raster.georeference || raster.nodata) return false;
  const CostView values = raster.values();
  const auto [width, height] = values.size();
  const std::array<Cell, 4> corners{
      {{0, 0}, {width - 1, 0}, {0, height - 1}, {width - 1, height - 1}}};
  return std::min(width, height) > 1 &&
         std::ranges::count(corners, 0, [&](Cell corner) { return values.at(corner); }) >= 2 &&
         holds_any(values, [](double value) { return value != 0; });
}

/// Heights, for instance. Outside GIS, a grid that has walls has said what blocks.
bool has_many_values_and_no_walls(const Raster& raster) {
  std::optional<double> first;
  const bool varied = holds_any(raster.values(), [&](double value) {
    if (!first && value != infinity) first = value;
    return value != infinity && value != first;
  });
  return varied && (raster.family == Family::gis ||
                    !holds_any(raster.values(), [](double value) { return value == infinity; }));
}

std::string occupancy_fault(const Raster& raster, double other) {
  if (other == infinity) {
    return std::format(
        "holds only zeros and walls, so every route would cost nothing: give --wall {} "
        "(the zeros then cost 1), or --wall none if they are free",
        Decimal{raster.nodata.value_or(infinity)});
  }
  return std::format(
      "holds only 0 and {0}{1}, which is ambiguous: give --wall {0} or --wall 0 to say "
      "which blocks (open zeros then cost 1), or --wall none if they are costs",
      Decimal{other}, other == 1 ? ", or booleans" : "");
}

}  // namespace

void refuse_ambiguous(const Raster& raster, Occupancy occupancy, const MapOptions& options,
                      const std::filesystem::path& path) {
  const NamedWalls& walls = options.wall;
  if (occupancy.kind == Occupancy::Kind::open_zeros) return;
  const bool ambiguous = occupancy.kind == Occupancy::Kind::ambiguous &&
                         (options.use == Use::travel || occupancy.other != infinity);
  const auto is_no_bit = [](double value) { return value != 0 && value != 1 && value != infinity; };
  if (raster.content == Content::classes && !ambiguous &&
      (!walls.given() || (options.use == Use::travel && holds_any(raster.values(), is_no_bit)))) {
    throw file_error(path,
                     "has a palette, so its cells are classes and not costs; price them with "
                     "--costs TABLE.csv");
  }
  if (options.use == Use::travel && !walls.rest_are_costs &&
      !std::ranges::contains(walls.values, 0) && has_margin_of_zeros(raster)) {
    throw file_error(
        path,
        std::format("has no nodata, and zeros in its corners, as gdalwarp leaves them without "
                    "-dstnodata; give --wall 0 if the zeros are not part of the map{}, or "
                    "--wall none if they cost nothing",
                    ambiguous && occupancy.other != infinity
                        ? std::format(", --wall {} if they are open and that blocks",
                                      Decimal{occupancy.other})
                        : ""));
  }
  if (ambiguous) throw file_error(path, occupancy_fault(raster, occupancy.other));
  if (walls.given()) return;
  if (raster.content == Content::booleans) throw file_error(path, occupancy_fault(raster, 1));
  if (options.use == Use::sight && has_many_values_and_no_walls(raster)) {
    throw file_error(path,
                     "holds many values, and sight knows only walls, not heights as a viewshed "
                     "does; say what blocks with --wall VALUE or --costs TABLE.csv, or give --wall "
                     "none if only nodata does");
  }
}

}  // namespace wayfield::maps
