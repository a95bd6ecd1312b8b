// All that wayfield asks of GDAL. Linking GDAL loads a hundred libraries, which takes longer than
// most jobs, so it is linked into a module of its own that is loaded when it is first needed.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "maps/files/output_file.hpp"
#include "maps/images/image.hpp"

namespace wayfield::maps {

struct RasterRequest {
  /// From 1; 0 for the only one.
  int band = 0;
  /// A subdataset's name or number; empty for the only one.
  std::string layer{};
  /// For images. The two of ROS make an image of any file.
  Shade shade = Shade::luma;
};

struct CrsFacts {
  std::string name;
  /// In the plural: "metres".
  std::string unit;
  /// Longitude and latitude.
  bool angular = false;
  /// The most by which a length on the map differs from that on the ground, as a share of the
  /// latter.
  double stretch = 0;
  /// The middle of the map in longitude and latitude, if it is on the Earth.
  std::optional<Point> centre{};
};

/// Coordinate systems are WKT. Each function may throw InputError, and none can reach the network.
struct Gdal {
  /// Nothing, if no driver knows the file.
  std::optional<Raster> (*read_raster)(const std::filesystem::path& path,
                                       const RasterRequest& request);
  /// Writes the file's draft. Infinity and NaN are stored as `nodata`.
  void (*write_geotiff)(const OutputFile& file, const CostView& cells, std::optional<double> nodata,
                        const std::optional<Georeference>& georeference);

  CrsFacts (*examine_crs)(const Georeference& place, Size size);
  bool (*same_crs)(const std::string& a, const std::string& b);
  /// From "EPSG:32633", a PROJ string or WKT.
  std::string (*named_crs)(const std::string& name);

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
