// What a build without GDAL has in place of the rest of this folder.
#include "maps/gdal/crs.hpp"
#include "maps/gdal/rasters.hpp"
#include "maps/files/input_file.hpp"

namespace wayfield::maps {
namespace {

[[noreturn]] void refuse(const std::filesystem::path& subject = "a coordinate system") {
  throw file_error(subject, "needs GDAL, and this wayfield was built without it");
}

}  // namespace

Raster read_geotiff(const std::filesystem::path& path) { refuse(path); }
Raster read_png(const std::filesystem::path& path, Shade) { refuse(path); }
std::string read_prj(const std::filesystem::path& path) { refuse(path); }
void write_geotiff(const std::filesystem::path& path, const CostView&, std::optional<double>,
                   const std::optional<Georeference>&) {
  refuse(path);
}

CrsFacts examine_crs(const std::string&) { refuse(); }
bool same_crs(const std::string&, const std::string&) { refuse(); }
std::string prj_text(const std::string&) { refuse(); }
void to_wgs84(const std::string&, std::span<Point>) { refuse(); }
void from_wgs84(const std::string&, std::span<Point>) { refuse(); }

}  // namespace wayfield::maps
