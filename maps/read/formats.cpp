#include "maps/read/formats.hpp"

#include <cmath>

#include "maps/gdal/gdal.hpp"
#include "maps/images/png.hpp"
#include "maps/read/npy.hpp"

namespace wayfield::maps {
namespace {

/// Programs mark nodata with the extreme of a type, and then print it with too few digits.
void match_rounded_nodata(Raster& raster) {
  const double nodata = raster.nodata.value_or(0);
  if (!std::isfinite(nodata) || std::abs(nodata) < 1e30) return;
  const auto mark = [&]<class T>(Grid<T>* grid) {
    if (grid == nullptr) return;
    for (T& value : std::span(grid->data(), grid->size())) {
      const bool close = std::abs(value - nodata) <= 1e-5 * std::abs(nodata);
      value = close ? std::numeric_limits<T>::infinity() : value;
    }
  };
  mark(std::get_if<Grid<float>>(&raster.cells));
  mark(std::get_if<Grid<double>>(&raster.cells));
}

Raster read_txt(const TextFile& file, std::optional<bool> header) {
  const bool separated =
      trimmed(file.lines().back().text).find_first_of(",;| \t") != std::string_view::npos;
  return separated ? read_csv_grid(file, header) : read_character_grid(file);
}

Raster read_by_ending(const std::filesystem::path& path, const MapOptions& options) {
  const std::string ending = ending_of(without_gz(path));
  if (ending == ".csv" || ending == ".tsv") return read_csv_grid(TextFile(path), options.header);
  if (ending == ".txt") return read_txt(TextFile(path), options.header);
  if (ending == ".asc") return read_ascii_grid(TextFile(path));
  if (ending == ".map") return read_moving_ai(TextFile(path));
  if (ending == ".pgm") return read_pgm(path);
  if (ending != ending_of(path)) throw file_error(path, "is gzipped; unpack it first");
  if (ending == ".npy") return read_npy(path);
  if (ending == ".tif" || ending == ".tiff") return gdal(path).read_raster(path);
  if (ending == ".png") return read_png(path, options.costs.empty() ? Shade::luma : Shade::index);
  throw file_error(path,
                   "has no ending that wayfield reads: .npy, .csv, .tsv, .txt, .map, .tif, .tiff, "
                   ".asc, .png, .pgm, or .yaml for a ROS map");
}

}  // namespace

Raster read_raster(const std::filesystem::path& path, const MapOptions& options) {
  require_file(path);
  Raster raster = read_by_ending(path, options);
  match_rounded_nodata(raster);
  return raster;
}

}  // namespace wayfield::maps
