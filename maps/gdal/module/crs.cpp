#include <cpl_string.h>
#include <ogr_spatialref.h>

#include <array>
#include <memory>
#include <numbers>

#include "maps/files/text_file.hpp"
#include "maps/gdal/module/functions.hpp"
#include "maps/gdal/module/ground.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps::in_gdal {
namespace {

OGRSpatialReference parse(const std::string& wkt) {
  OGRSpatialReference crs;
  if (crs.importFromWkt(wkt.c_str()) != OGRERR_NONE) {
    throw InputError("the map's coordinate system cannot be understood");
  }
  crs.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  return crs;
}

std::string text_of(const OGRSpatialReference& crs, const char* format) {
  char* text = nullptr;
  const OGRErr status = crs.exportToWkt(&text, std::array<const char*, 2>{format}.data());
  const std::unique_ptr<char, decltype(&VSIFree)> owner(text, VSIFree);
  if (status != OGRERR_NONE) throw InputError("the map's coordinate system cannot be written");
  return text;
}

std::string or_empty(const char* text) { return text == nullptr ? "" : text; }

void transform(const std::string& wkt, bool to_degrees, std::span<Point> points) {
  const auto unplaced = [] {
    return InputError(
        "the map has no coordinate system that places it on the Earth, which longitude and "
        "latitude (WGS 84) need");
  };
  if (wkt.empty()) throw unplaced();
  const OGRSpatialReference ours = parse(wkt);
  const OGRSpatialReference wgs84 = parse(SRS_WKT_WGS84_LAT_LONG);
  const std::unique_ptr<OGRCoordinateTransformation> change(
      OGRCreateCoordinateTransformation(to_degrees ? &ours : &wgs84, to_degrees ? &wgs84 : &ours));
  if (!change) throw unplaced();
  for (Point& point : points) {
    const Point given = point;
    if (change->Transform(1, &point.x, &point.y) == 0) {
      throw InputError(std::format("the point {},{} is outside the map's coordinate system",
                                   Decimal{given.x}, Decimal{given.y}));
    }
  }
}

}  // namespace

CrsFacts examine_crs(const Georeference& place, Size size) {
  const OGRSpatialReference crs = parse(place.crs);
  const char* unit_name = nullptr;
  const double metres_per_unit = crs.GetLinearUnits(&unit_name);
  std::string unit = or_empty(unit_name);
  if (const std::string lower = lower_case(unit); lower == "metre" || lower == "meter") {
    unit = "metres";
  } else if (lower.empty() || lower == "unknown") {
    unit = "the file's own units (its coordinate system names none)";
  } else {
    unit = "units of one " + unit;
  }

  CrsFacts facts{.name = or_empty(crs.GetName()), .unit = unit, .angular = crs.IsGeographic() != 0};
  const Ground ground(crs);
  if (!facts.angular) facts.stretch = ground.greatest_stretch(metres_per_unit, place, size);
  if (const auto centre = ground.angles_of(place.centre_of({size.width / 2, size.height / 2}))) {
    constexpr double degrees = 180 / std::numbers::pi;
    facts.centre = {centre->x * degrees, centre->y * degrees};
  }
  return facts;
}

std::string named_crs(const std::string& name) {
  OGRSpatialReference crs;
  if (crs.SetFromUserInput(name.c_str()) != OGRERR_NONE) {
    throw InputError("--crs takes a coordinate system such as EPSG:32633, not " + excerpt(name));
  }
  return text_of(crs, "FORMAT=WKT2");
}

bool same_crs(const std::string& a, const std::string& b) {
  const OGRSpatialReference other = parse(b);
  return parse(a).IsSame(&other) != 0 || prj_text(a) == prj_text(b);
}

std::string read_prj(const std::filesystem::path& path) {
  const TextFile file(path);
  CPLStringList lines;
  for (const Line& line : file.lines()) lines.AddString(std::string(line.text).c_str());
  OGRSpatialReference crs;
  if (crs.importFromESRI(lines.List()) != OGRERR_NONE || crs.GetName() == nullptr) {
    throw file_error(path, "is not a coordinate system; mend it or move it away");
  }
  return text_of(crs, "FORMAT=WKT2");
}

std::string prj_text(const std::string& crs) { return text_of(parse(crs), "FORMAT=WKT1_ESRI"); }

void to_wgs84(const std::string& crs, std::span<Point> points) { transform(crs, true, points); }

void from_wgs84(const std::string& crs, std::span<Point> points) { transform(crs, false, points); }

}  // namespace wayfield::maps::in_gdal
