#include "maps/load/lengths.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "maps/files/input_file.hpp"
#include "maps/gdal/gdal.hpp"

namespace wayfield::maps {
namespace {

constexpr double most_stretch = 0.05;

/// Whether a grid lies within the range of longitude and latitude, and either spans the world or
/// has cells below 1. One with a corner at 0,0 is a drawing or a floor plan instead.
bool looks_like_degrees(const Georeference& place, Size size) {
  const Point first = place.centre_of({0, 0});
  const Point last = place.centre_of({size.width - 1, size.height - 1});
  const auto [west, east] = std::minmax(first.x, last.x);
  const auto [south, north] = std::minmax(first.y, last.y);
  if (west < -180 || east > 360 || east - west > 360 || south < -90 || north > 90) return false;
  const double width = place.cell_width();
  const double height = place.cell_height();
  const bool at_origin =
      std::abs(west) < width && std::min(std::abs(south), std::abs(north)) < height;
  return !at_origin && (width < 1 || std::abs(width * size.width - 360) <= width);
}

/// New margins must be nodata: gdalwarp would fill them with zeros, which cost nothing to cross.
std::string warp_command(const std::string& named_crs, std::optional<Point> centre) {
  const std::string source = named_crs.empty() ? "" : std::format(" -s_srs {:?}", named_crs);
  const std::string target =
      centre ? std::format(R"( -t_srs "+proj=aeqd +lon_0={:.2f} +lat_0={:.2f} +datum=WGS84")",
                           centre->x, centre->y)
             : "";
  return std::format("gdalwarp{}{} -ot Float32 -dstnodata -9999 IN OUT.tif", source, target);
}

}  // namespace

std::string trusted_unit(const Georeference& place, Size size, const MapOptions& options,
                         const std::filesystem::path& path) {
  const bool accepted = options.units == Units::map;
  const CrsFacts facts =
      place.crs.empty()
          ? CrsFacts{.name = "", .unit = "the file's own units (it names no coordinate system)"}
          : gdal().examine_crs(place, size);
  const auto refusal = [&](std::string_view cause, std::string_view other_way = "") {
    return file_error(
        path, std::format("{}; reproject it ({}), or give --units cells to count cells{}", cause,
                          warp_command(options.crs, facts.centre), other_way));
  };
  if (place.sheared()) throw refusal("is sheared, so its two diagonals differ in length");
  if (facts.angular) throw refusal("is in degrees, which are not a length");
  if (place.crs.empty() && !accepted && looks_like_degrees(place, size)) {
    throw file_error(path,
                     "names no coordinate system, and looks like degrees, which are not a length; "
                     "name its system with --crs, or give --units map if its unit is a length, or "
                     "--units cells to count cells");
  }
  if (facts.stretch <= most_stretch) return facts.unit;
  if (accepted) return "stretched " + facts.unit;
  throw refusal(std::format("its projection, {}, stretches lengths here by up to {:.0f}%",
                            excerpt(facts.name), std::ceil(100 * facts.stretch)),
                ", or --units map to accept the stretched lengths");
}

}  // namespace wayfield::maps
