#include "maps/gdal/crs.hpp"

#include <ogr_srs_api.h>

#include <array>
#include <vector>

#include "maps/files/file_ending.hpp"
#include "maps/gdal/library.hpp"
#include "maps/text/text_file.hpp"

namespace wayfield::maps {
namespace {

using Crs = std::unique_ptr<std::remove_pointer_t<OGRSpatialReferenceH>,
                            decltype(&OSRDestroySpatialReference)>;

Crs parse(const std::string& wkt) {
  Crs crs(GDAL_CALL(OSRNewSpatialReference)(wkt.c_str()), GDAL_CALL(OSRDestroySpatialReference));
  if (!crs) throw InputError("the map's coordinate system cannot be understood");
  GDAL_CALL(OSRSetAxisMappingStrategy)(crs.get(), OAMS_TRADITIONAL_GIS_ORDER);
  return crs;
}

std::string text_of(const Crs& crs, const char* format) {
  const std::array<const char*, 2> options{format, nullptr};
  char* text = nullptr;
  const OGRErr status = GDAL_CALL(OSRExportToWktEx)(crs.get(), &text, options.data());
  const std::unique_ptr<char, decltype(&VSIFree)> owner(text, GDAL_CALL(VSIFree));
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
  const Crs ours = parse(wkt);
  const Crs wgs84 = parse(SRS_WKT_WGS84_LAT_LONG);
  GDAL_CALL(OSRSetPROJEnableNetwork)(0);
  const std::unique_ptr<std::remove_pointer_t<OGRCoordinateTransformationH>,
                        decltype(&OCTDestroyCoordinateTransformation)>
      change(GDAL_CALL(OCTNewCoordinateTransformation)((to_degrees ? ours : wgs84).get(),
                                                       (to_degrees ? wgs84 : ours).get()),
             GDAL_CALL(OCTDestroyCoordinateTransformation));
  if (!change) throw unplaced();
  for (Point& point : points) {
    const Point given = point;
    if (GDAL_CALL(OCTTransform)(change.get(), 1, &point.x, &point.y, nullptr) == 0) {
      throw InputError(
          fmt::format("the point {},{} is outside the map's coordinate system", given.x, given.y));
    }
  }
}

}  // namespace

CrsFacts examine_crs(const std::string& wkt) {
  const Crs crs = parse(wkt);
  char* unit_name = nullptr;
  GDAL_CALL(OSRGetLinearUnits)(crs.get(), &unit_name);
  std::string unit = or_empty(unit_name);
  if (const std::string lower = lower_case(unit); lower == "metre" || lower == "meter") {
    unit = "metres";
  } else if (lower.empty() || lower == "unknown") {
    unit = "the file's own units (its coordinate system names none)";
  } else {
    unit = "units of one " + unit;
  }

  const std::string method =
      lower_case(or_empty(GDAL_CALL(OSRGetAttrValue)(crs.get(), "PROJECTION", 0)));
  const bool web = method.find("pseudo") != std::string::npos && method.ends_with("mercator");
  return {.name = or_empty(GDAL_CALL(OSRGetName)(crs.get())),
          .unit = unit,
          .angular = GDAL_CALL(OSRIsGeographic)(crs.get()) != 0,
          .stretched = web || method.starts_with("mercator") || method == "equirectangular" ||
                       method.starts_with("miller")};
}

bool same_crs(const std::string& a, const std::string& b) {
  return GDAL_CALL(OSRIsSame)(parse(a).get(), parse(b).get()) != 0 || prj_text(a) == prj_text(b);
}

std::string read_prj(const std::filesystem::path& path) {
  const TextFile file(path);
  std::vector<std::string> lines;
  std::vector<char*> pointers;
  lines.reserve(file.lines().size());
  pointers.reserve(file.lines().size() + 1);
  for (const Line& line : file.lines()) pointers.push_back(lines.emplace_back(line.text).data());
  pointers.push_back(nullptr);

  const Crs crs = parse("");
  if (GDAL_CALL(OSRImportFromESRI)(crs.get(), pointers.data()) != OGRERR_NONE ||
      GDAL_CALL(OSRGetName)(crs.get()) == nullptr) {
    throw file_error(path, "is not a coordinate system; mend it or move it away");
  }
  return text_of(crs, "FORMAT=WKT2");
}

std::string prj_text(const std::string& crs) { return text_of(parse(crs), "FORMAT=WKT1_ESRI"); }

void to_wgs84(const std::string& crs, std::span<Point> points) { transform(crs, true, points); }

void from_wgs84(const std::string& crs, std::span<Point> points) { transform(crs, false, points); }

}  // namespace wayfield::maps
