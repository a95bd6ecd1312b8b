#include <gdal_priv.h>

#include <algorithm>
#include <cmath>
#include <format>

#include "maps/files/input_file.hpp"
#include "maps/gdal/module/functions.hpp"
#include "maps/system/row_bands.hpp"

namespace wayfield::maps::in_gdal {
namespace {

/// `fault`, followed by GDAL's own last message.
InputError gdal_error(const std::filesystem::path& path, std::string_view fault) {
  const std::string_view detail = CPLGetLastErrorMsg();
  return file_error(path,
                    detail.empty() ? std::string(fault) : std::format("{} ({})", fault, detail));
}

/// GDAL before 3.7 has no signed bytes: it passes them as bytes, with a note.
template <class T>
GDALDataType gdal_type() {
  return GDALFindDataType(8 * sizeof(T), std::is_signed_v<T> && sizeof(T) > 1,
                          std::is_floating_point_v<T>, 0);
}

/// Reads a whole band, a few blocks at a time so that GDAL's cache never holds a second copy.
template <class T>
Grid<T> read_band(GDALRasterBand* band, const std::filesystem::path& path) {
  const Size size = promised_size(path, band->GetXSize(), band->GetYSize(), sizeof(T));
  Size block;
  band->GetBlockSize(&block.width, &block.height);
  const std::int32_t step = std::max(rows_per_band(size) / block.height, 1) * block.height;
  Grid<T> cells = allocate_grid<T>(size);
  for (std::int32_t y = 0, rows = 0; y < size.height; y += rows) {
    rows = std::min(step, size.height - y);
    if (GDALRasterIO(band, GF_Read, 0, y, size.width, rows, &cells(y, 0), size.width, rows,
                     gdal_type<T>(), 0, 0) != CE_None) {
      throw gdal_error(path, "is truncated or damaged");
    }
    if (GDALDataset* dataset = band->GetDataset()) dataset->FlushCache();
  }
  return cells;
}

bool holds_signed_bytes(GDALRasterBand* band) {
  const char* note = GDALGetMetadataItem(band, "PIXELTYPE", "IMAGE_STRUCTURE");
  return note != nullptr && std::string_view(note) == "SIGNEDBYTE";
}

AnyCostType<Grid> read_stored(GDALRasterBand* band, const std::filesystem::path& path) {
  const GDALDataType type = GDALGetRasterDataType(band);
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

/// Applies what the band may say besides nodata: a scale and an offset, and a mask or alpha.
void unscale_and_mask(GDALRasterBand* band, const std::filesystem::path& path, Raster& raster) {
  const double scale = GDALGetRasterScale(band, nullptr);
  const double offset = GDALGetRasterOffset(band, nullptr);
  const bool masked = (GDALGetMaskFlags(band) & GMF_PER_DATASET) != 0;
  if (scale == 1 && offset == 0 && !masked) return;

  const CostView stored = raster.values();
  const Size size = promised_size(path, stored.size().width, stored.size().height, sizeof(double));
  Grid<double> cells = allocate_grid<double>(size);
  for (std::int32_t y = 0; y < size.height; ++y) stored.read_row({0, y}, size.width, &cells(y, 0));
  cells = (cells == infinity).select(cells, cells * scale + offset);
  if (masked) {
    const auto mask = read_band<std::uint8_t>(band->GetMaskBand(), path);
    cells = (mask == 0).select(infinity, cells);
  }
  raster.cells = std::move(cells);
  raster.nodata = infinity;
}

std::optional<Georeference> place_of(const GDALDatasetUniquePtr& dataset,
                                     const std::filesystem::path& path) {
  Georeference place;
  if (GDALGetGeoTransform(dataset.get(), place.transform.data()) != CE_None) {
    return std::nullopt;
  }
  if (!std::isnormal(place.cell_width()) || !std::isnormal(place.cell_height())) {
    throw file_error(path, "has cells of no size");
  }
  place.crs = GDALGetProjectionRef(dataset.get());
  return place;
}

/// Writes whole strips, which bypasses GDAL's cache.
template <class T>
void write_strips(GDALRasterBand* band, GridView<T> cells, std::optional<double> nodata) {
  const Size size = size_of(cells);
  Size strip;
  GDALGetBlockSize(band, &strip.width, &strip.height);
  const auto mark = static_cast<T>(nodata.value_or(0));
  Grid<T> buffer = Grid<T>::Zero(strip.height, strip.width);
  for (std::int32_t y = 0, rows = 0; y < size.height; y += rows) {
    rows = std::min(strip.height, size.height - y);
    for (std::int32_t row = 0; row < rows; ++row) {
      const T* first = cells.row(y + row).data();
      std::transform(first, first + size.width, &buffer(row, 0), [mark](T cell) {
        return cell <= std::numeric_limits<T>::max() ? cell : mark;
      });
    }
    if (GDALWriteBlock(band, 0, y / strip.height, buffer.data()) != CE_None) return;
  }
}

}  // namespace

Raster read_raster(const std::filesystem::path& path) {
  CPLErrorReset();
  // In an absolute path, GDAL finds none of its prefixes that mean something else than a file.
  const GDALDatasetUniquePtr dataset(GDALDataset::Open(absolute(path).c_str(), GDAL_OF_RASTER));
  if (!dataset || dataset->GetRasterCount() == 0)
    throw gdal_error(path, "is not a GeoTIFF, or is truncated");
  GDALRasterBand* band = dataset->GetRasterBand(1);
  const int bands = GDALGetRasterCount(dataset.get());
  if (bands > 2 || (bands == 2 && (GDALGetMaskFlags(band) & GMF_ALPHA) == 0)) {
    throw file_error(path, std::format("has {} bands; take out the one that holds the costs "
                                       "(gdal_translate -b)",
                                       bands));
  }

  Raster raster{.cells = read_stored(band, path), .georeference = place_of(dataset, path)};
  int has_nodata = 0;
  const double nodata = GDALGetRasterNoDataValue(band, &has_nodata);
  if (has_nodata != 0) raster.nodata = nodata;
  if (GDALGetRasterColorTable(band) != nullptr) raster.content = Raster::Content::classes;
  unscale_and_mask(band, path, raster);
  return raster;
}

void write_geotiff(const OutputFile& file, const CostView& cells, std::optional<double> nodata,
                   const std::optional<Georeference>& georeference) {
  const std::filesystem::path& path = file.name();
  const Size size = cells.size();
  cells.visit([&]<class T>(GridView<T> view) {
    const std::string strip =
        std::format("BLOCKYSIZE={}", rows_per_band(size, (1 << 18) / sizeof(T)));
    const std::array<const char*, 3> options{
        strip.c_str(), std::is_same_v<T, std::int8_t> ? "PIXELTYPE=SIGNEDBYTE" : nullptr, nullptr};
    CPLErrorReset();
    GDALDatasetUniquePtr dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        file.draft().c_str(), size.width, size.height, 1, gdal_type<T>(), options.data()));
    if (!dataset) throw gdal_error(path, "cannot be written");
    if (georeference) {
      std::array<double, 6> transform = georeference->transform;
      GDALSetGeoTransform(dataset.get(), transform.data());
      GDALSetProjection(dataset.get(), georeference->crs.c_str());
    }
    GDALRasterBand* band = dataset->GetRasterBand(1);
    if (nodata) GDALSetRasterNoDataValue(band, *nodata);
    write_strips(band, view, nodata);
    dataset.reset();  // Closing writes the rest, and may fail too.
    if (CPLGetLastErrorType() >= CE_Failure) throw gdal_error(path, "cannot be written");
  });
}

}  // namespace wayfield::maps::in_gdal
