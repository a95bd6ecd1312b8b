// All that wayfield asks of GDAL. Linking GDAL loads a hundred libraries, which takes longer than
// most jobs, so it is linked into a module of its own that is loaded when it is first needed.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "maps/files/output_file.hpp"
#include "maps/model/raster.hpp"

namespace wayfield::maps {

struct CrsFacts {
  std::string name;
  /// In the plural: "metres".
  std::string unit;
  /// Longitude and latitude.
  bool angular = false;
  /// A projection of the world whose scale grows without bound toward the poles.
  bool stretched = false;
};

/// Coordinate systems are WKT. Each function may throw InputError.
struct Gdal {
  Raster (*read_raster)(const std::filesystem::path& path);
  /// Writes the file's draft. Infinity and NaN are stored as `nodata`.
  void (*write_geotiff)(const OutputFile& file, const CostView& cells, std::optional<double> nodata,
                        const std::optional<Georeference>& georeference);

  CrsFacts (*examine_crs)(const std::string& crs);
  bool (*same_crs)(const std::string& a, const std::string& b);

  /// To and from the text of an ESRI `.prj` file.
  std::string (*read_prj)(const std::filesystem::path& path);
  std::string (*prj_text)(const std::string& crs);

  /// In WGS 84, x is the longitude and y the latitude. These throw if `crs` is empty.
  void (*to_wgs84)(const std::string& crs, std::span<Point> points);
  void (*from_wgs84)(const std::string& crs, std::span<Point> points);
};

/// In a build without GDAL, throws an InputError that says that `subject` needs it.
[[nodiscard]] const Gdal& gdal(const std::filesystem::path& subject = "a coordinate system");

}  // namespace wayfield::maps
