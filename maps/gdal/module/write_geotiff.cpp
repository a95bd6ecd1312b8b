#include <algorithm>
#include <format>

#include "maps/gdal/module/datasets.hpp"
#include "maps/gdal/module/functions.hpp"
#include "maps/system/row_bands.hpp"

namespace wayfield::maps::in_gdal {
namespace {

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
