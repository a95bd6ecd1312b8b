#include <cmath>
#include <vector>

#include "maps/gdal/band.hpp"
#include "maps/gdal/rasters.hpp"
#include "maps/files/output_file.hpp"

namespace wayfield::maps {
namespace {

bool holds_signed_bytes(GDALRasterBandH band) {
  const char* note = GDAL_CALL(GDALGetMetadataItem)(band, "PIXELTYPE", "IMAGE_STRUCTURE");
  return note != nullptr && std::string_view(note) == "SIGNEDBYTE";
}

AnyCostType<Grid> read_stored(GDALRasterBandH band, const std::filesystem::path& path) {
  const GDALDataType type = GDAL_CALL(GDALGetRasterDataType)(band);
  if (GDAL_CALL(GDALDataTypeIsComplex)(type) != 0) throw file_error(path, "holds complex numbers");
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
void unscale_and_mask(GDALRasterBandH band, const std::filesystem::path& path, Raster& raster) {
  const double scale = GDAL_CALL(GDALGetRasterScale)(band, nullptr);
  const double offset = GDAL_CALL(GDALGetRasterOffset)(band, nullptr);
  const bool masked = (GDAL_CALL(GDALGetMaskFlags)(band) & GMF_PER_DATASET) != 0;
  if (scale == 1 && offset == 0 && !masked) return;

  const CostView stored = raster.values();
  const Size size = promised_size(path, stored.size().width, stored.size().height, sizeof(double));
  Grid<double> cells = allocate_grid<double>(size);
  for (std::int32_t y = 0; y < size.height; ++y) stored.read_row({0, y}, size.width, &cells(y, 0));
  cells = (cells == infinity).select(cells, cells * scale + offset);
  if (masked) {
    const auto mask = read_band<std::uint8_t>(GDAL_CALL(GDALGetMaskBand)(band), path);
    cells = (mask == 0).select(infinity, cells);
  }
  raster.cells = std::move(cells);
  raster.nodata = infinity;
}

std::optional<Georeference> place_of(const Dataset& dataset, const std::filesystem::path& path) {
  Georeference place;
  if (GDAL_CALL(GDALGetGeoTransform)(dataset.get(), place.transform.data()) != CE_None) {
    return std::nullopt;
  }
  if (!std::isnormal(place.cell_width()) || !std::isnormal(place.cell_height())) {
    throw file_error(path, "has cells of no size");
  }
  place.crs = GDAL_CALL(GDALGetProjectionRef)(dataset.get());
  return place;
}

/// Writes whole strips, which bypasses GDAL's cache.
template <class T>
void write_strips(GDALRasterBandH band, GridView<T> cells, std::optional<double> nodata) {
  const Size size = size_of(cells);
  Size strip;
  GDAL_CALL(GDALGetBlockSize)(band, &strip.width, &strip.height);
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
    if (GDAL_CALL(GDALWriteBlock)(band, 0, y / strip.height, buffer.data()) != CE_None) return;
  }
}

}  // namespace

Raster read_geotiff(const std::filesystem::path& path) {
  const Dataset dataset = open_dataset(path, "GTiff", "GeoTIFF");
  GDALRasterBandH band = GDAL_CALL(GDALGetRasterBand)(dataset.get(), 1);
  const int bands = GDAL_CALL(GDALGetRasterCount)(dataset.get());
  if (bands > 2 || (bands == 2 && (GDAL_CALL(GDALGetMaskFlags)(band) & GMF_ALPHA) == 0)) {
    throw file_error(path, fmt::format("has {} bands; take out the one that holds the costs "
                                       "(gdal_translate -b)",
                                       bands));
  }

  Raster raster{.cells = read_stored(band, path), .georeference = place_of(dataset, path)};
  int has_nodata = 0;
  const double nodata = GDAL_CALL(GDALGetRasterNoDataValue)(band, &has_nodata);
  if (has_nodata != 0) raster.nodata = nodata;
  if (GDAL_CALL(GDALGetRasterColorTable)(band) != nullptr)
    raster.content = Raster::Content::classes;
  unscale_and_mask(band, path, raster);
  return raster;
}

void write_geotiff(const std::filesystem::path& path, const CostView& cells,
                   std::optional<double> nodata, const std::optional<Georeference>& georeference) {
  OutputFile file(path);
  const Size size = cells.size();
  cells.visit([&]<class T>(GridView<T> view) {
    const std::string strip =
        fmt::format("BLOCKYSIZE={}", rows_per_band(size, (1 << 18) / sizeof(T)));
    const std::array<const char*, 3> options{
        strip.c_str(), std::is_same_v<T, std::int8_t> ? "PIXELTYPE=SIGNEDBYTE" : nullptr, nullptr};
    GDAL_CALL(CPLErrorReset)();
    Dataset dataset(GDAL_CALL(GDALCreate)(GDAL_CALL(GDALGetDriverByName)("GTiff"),
                                          file.draft().c_str(), size.width, size.height, 1,
                                          gdal_type<T>(), options.data()));
    if (!dataset) throw gdal_error(path, "cannot be written");
    if (georeference) {
      std::array<double, 6> transform = georeference->transform;
      GDAL_CALL(GDALSetGeoTransform)(dataset.get(), transform.data());
      GDAL_CALL(GDALSetProjection)(dataset.get(), georeference->crs.c_str());
    }
    GDALRasterBandH band = GDAL_CALL(GDALGetRasterBand)(dataset.get(), 1);
    if (nodata) GDAL_CALL(GDALSetRasterNoDataValue)(band, *nodata);
    write_strips(band, view, nodata);
    dataset.reset();  // Closing writes the rest, and may fail too.
    if (GDAL_CALL(CPLGetLastErrorType)() >= CE_Failure) throw gdal_error(path, "cannot be written");
  });
  file.commit();

  // GDAL keeps here a coordinate system that GeoTIFF cannot hold.
  const std::string notes = file.draft().string() + ".aux.xml";
  remove_gdal_sidecars(path);
  if (std::filesystem::exists(notes)) std::filesystem::rename(notes, path.string() + ".aux.xml");
}

}  // namespace wayfield::maps
