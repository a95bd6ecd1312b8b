#include <algorithm>
#include <cmath>

#include "maps/files/input_file.hpp"
#include "maps/gdal/module/datasets.hpp"
#include "maps/gdal/module/functions.hpp"
#include "maps/model/fill_values.hpp"
#include "maps/model/steps.hpp"
#include "maps/system/row_bands.hpp"

namespace wayfield::maps::in_gdal {
namespace {

namespace fs = std::filesystem;

constexpr auto image_drivers = std::to_array<std::string_view>(
    {"BIGGIF", "BMP", "GIF", "HEIF", "JPEG", "PNG", "PNM", "SGI", "TGA", "WEBP", "XPM"});

/// Reads a whole band, a few blocks at a time so that GDAL's cache never holds a second copy.
template <class T>
Grid<T> read_band(GDALRasterBand* band, const fs::path& path) {
  const Size size = promised_size(path, band->GetXSize(), band->GetYSize(), sizeof(T));
  Size block;
  band->GetBlockSize(&block.width, &block.height);
  const std::int32_t step = std::max(rows_per_band(size) / block.height, 1) * block.height;
  Grid<T> cells = allocate_grid<T>(size);
  CPLErrorReset();
  for (std::int32_t y = 0, rows = 0; y < size.height; y += rows) {
    rows = std::min(step, size.height - y);
    // Some drivers report a source that is missing, and then go on with zeros.
    if (GDALRasterIO(band, GF_Read, 0, y, size.width, rows, &cells(y, 0), size.width, rows,
                     gdal_type<T>(), 0, 0) != CE_None ||
        CPLGetLastErrorType() >= CE_Failure) {
      throw gdal_error(path, "is truncated or damaged, or a file that it names is");
    }
    band->FlushCache();
  }
  return cells;
}

bool holds_signed_bytes(GDALRasterBand* band) {
  const char* note = band->GetMetadataItem("PIXELTYPE", "IMAGE_STRUCTURE");
  return note != nullptr && std::string_view(note) == "SIGNEDBYTE";
}

AnyCostType<Grid> read_stored(GDALRasterBand* band, const fs::path& path) {
  const GDALDataType type = band->GetRasterDataType();
  if (GDALDataTypeIsComplex(type) != 0) throw file_error(path, "holds complex numbers");
  if (type == GDT_Byte && holds_signed_bytes(band)) return read_band<std::int8_t>(band, path);
  if (type == GDT_Byte) return read_band<std::uint8_t>(band, path);
  if (type == GDT_UInt16) return read_band<std::uint16_t>(band, path);
  if (type == GDT_Int16) return read_band<std::int16_t>(band, path);
  if (type == GDT_UInt32) return read_band<std::uint32_t>(band, path);
  if (type == GDT_Int32) return read_band<std::int32_t>(band, path);
  if (type == GDT_Float32) return read_band<float>(band, path);
  return read_band<double>(band, path);
}

GDALRasterBand* alpha_of(GDALDataset& dataset) {
  GDALRasterBand* last = dataset.GetRasterBand(dataset.GetRasterCount());
  return dataset.GetRasterCount() > 1 && last->GetColorInterpretation() == GCI_AlphaBand ? last
                                                                                         : nullptr;
}

/// The bands whose zeros hide cells of `band`, beyond what its nodata hides.
std::vector<GDALRasterBand*> masks_of(GDALDataset& dataset, GDALRasterBand* band) {
  std::vector<GDALRasterBand*> masks;
  const int flags = band->GetMaskFlags();
  if (flags != GMF_ALL_VALID && flags != GMF_NODATA) masks.push_back(band->GetMaskBand());
  // GDAL passes over an alpha band of floats, as gdalwarp writes it, and one beside nodata.
  GDALRasterBand* alpha = alpha_of(dataset);
  if (alpha != nullptr && alpha != band && (flags & GMF_ALPHA) == 0) masks.push_back(alpha);
  return masks;
}

Raster read_numbers(GDALDataset& dataset, GDALRasterBand* band, const fs::path& path) {
  Raster raster{.cells = read_stored(band, path), .family = Family::gis};
  int has_nodata = 0;
  const double nodata = band->GetNoDataValue(&has_nodata);
  if (has_nodata != 0) raster.nodata = nodata;
  if (band->GetColorTable() != nullptr) raster.content = Raster::Content::classes;

  const double scale = band->GetScale();
  const double offset = band->GetOffset();
  const std::vector<GDALRasterBand*> masks = masks_of(dataset, band);
  if (scale == 1 && offset == 0 && masks.empty()) return raster;

  wall_off_fill_values(raster);
  Grid<double> cells = costs_of(raster.values());
  cells = (cells == infinity).select(cells, cells * scale + offset);
  for (GDALRasterBand* mask : masks) {
    cells = (read_band<std::uint8_t>(mask, path) == 0).select(infinity, cells);
  }
  // Floats stay floats, so that a wall or a class that is typed as 0.1 still matches.
  if (scale == 1 && offset == 0 && band->GetRasterDataType() == GDT_Float32) {
    raster.cells = Grid<float>(cells.cast<float>());
  } else {
    raster.cells = std::move(cells);
  }
  raster.nodata = infinity;
  return raster;
}

Raster read_image(GDALDataset& dataset, Shade shade, const fs::path& path) {
  GDALRasterBand* first = dataset.GetRasterBand(1);
  const GDALColorTable* palette = shade == Shade::index ? nullptr : first->GetColorTable();
  const int channels = palette != nullptr ? 4 : std::min(dataset.GetRasterCount(), 4);
  const Size size = promised_size(path, first->GetXSize(), first->GetYSize(), 2 * channels + 6);
  Grid<std::uint16_t> samples(size.height, std::int64_t{size.width} * channels);
  for (int channel = 0; channel < channels; ++channel) {
    const auto stored = read_band<std::uint16_t>(
        palette != nullptr ? first : dataset.GetRasterBand(channel + 1), path);
    for (std::int64_t i = 0; i < size.cells(); ++i) {
      const GDALColorEntry* colour =
          palette != nullptr ? palette->GetColorEntry(stored(i)) : nullptr;
      samples(i * channels + channel) =
          colour == nullptr ? stored(i)
                            : std::array{colour->c1, colour->c2, colour->c3, colour->c4}[channel];
    }
  }
  const bool deep = palette == nullptr && first->GetRasterDataType() == GDT_UInt16;
  return shades_of(std::move(samples), channels, deep ? 65535 : 255, shade);
}

std::optional<Georeference> place_of(GDALDataset& dataset, const fs::path& path) {
  Georeference place;
  // Some drivers give the identity where there is no position.
  if (dataset.GetGeoTransform(place.transform.data()) != CE_None ||
      place.transform == std::array<double, 6>{0, 1, 0, 0, 0, 1}) {
    return std::nullopt;
  }
  if (!std::isnormal(place.cell_width()) || !std::isnormal(place.cell_height())) {
    throw file_error(path, "has cells of no size");
  }
  place.crs = dataset.GetProjectionRef();
  return place;
}

}  // namespace

std::optional<Raster> read_raster(const fs::path& path, const RasterRequest& request) {
  const GDALDatasetUniquePtr dataset = open_dataset(path, request.layer);
  if (!dataset) return std::nullopt;
  const bool for_ros = request.shade == Shade::ros || request.shade == Shade::ros_raw;
  if (for_ros ||
      (request.band == 0 && std::ranges::contains(image_drivers, dataset->GetDriverName()))) {
    return read_image(*dataset, request.shade, path);
  }
  Raster raster = read_numbers(*dataset, choose_band(*dataset, request.band, path), path);
  raster.georeference = place_of(*dataset, path);
  const CPLStringList files(dataset->GetFileList());
  for (int i = 0; i < files.size(); ++i) raster.files.emplace_back(files[i]);
  return raster;
}

}  // namespace wayfield::maps::in_gdal
