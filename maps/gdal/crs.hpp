#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "maps/model/georeference.hpp"

// Coordinate systems, as WKT. In a build without GDAL, each function throws an InputError.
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

[[nodiscard]] CrsFacts examine_crs(const std::string& crs);
[[nodiscard]] bool same_crs(const std::string& a, const std::string& b);

/// To and from the text of an ESRI `.prj` file.
[[nodiscard]] std::string read_prj(const std::filesystem::path& path);
[[nodiscard]] std::string prj_text(const std::string& crs);

/// In WGS 84, x is the longitude and y the latitude. These throw if `crs` is empty.
void to_wgs84(const std::string& crs, std::span<Point> points);
void from_wgs84(const std::string& crs, std::span<Point> points);

}  // namespace wayfield::maps
