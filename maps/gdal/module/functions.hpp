// The functions behind `Gdal`, which describes them.
#pragma once

#include "maps/gdal/gdal.hpp"

namespace wayfield::maps::in_gdal {

std::optional<Raster> read_raster(const std::filesystem::path& path, const RasterRequest& request);
void write_geotiff(const OutputFile& file, const CostView& cells, std::optional<double> nodata,
                   const std::optional<Georeference>& georeference);
CrsFacts examine_crs(const Georeference& place, Size size);
bool same_crs(const std::string& a, const std::string& b);
std::string named_crs(const std::string& name);
std::string read_prj(const std::filesystem::path& path);
std::string prj_text(const std::string& crs);
void to_wgs84(const std::string& crs, std::span<Point> points);
void from_wgs84(const std::string& crs, std::span<Point> points);

}  // namespace wayfield::maps::in_gdal
