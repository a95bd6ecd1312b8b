#pragma once

#include <algorithm>

#include "maps/gdal/library.hpp"
#include "maps/files/input_file.hpp"
#include "maps/system/row_bands.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {

/// GDAL before 3.7 has no signed bytes: it passes them as bytes, with a note.
template <class T>
constexpr GDALDataType gdal_type() {
  if (std::is_floating_point_v<T>) return sizeof(T) == 4 ? GDT_Float32 : GDT_Float64;
  if (sizeof(T) == 1) return GDT_Byte;
  if (sizeof(T) == 2) return std::is_signed_v<T> ? GDT_Int16 : GDT_UInt16;
  return std::is_signed_v<T> ? GDT_Int32 : GDT_UInt32;
}

/// Reads a whole band, a few blocks at a time so that GDAL's cache never holds a second copy.
template <class T>
[[nodiscard]] Grid<T> read_band(GDALRasterBandH band, const std::filesystem::path& path) {
  const Size size = promised_size(path, GDAL_CALL(GDALGetRasterBandXSize)(band),
                                  GDAL_CALL(GDALGetRasterBandYSize)(band), sizeof(T));
  Size block;
  GDAL_CALL(GDALGetBlockSize)(band, &block.width, &block.height);
  const std::int32_t step = std::max(rows_per_band(size) / block.height, 1) * block.height;
  Grid<T> cells = allocate_grid<T>(size);
  for (std::int32_t y = 0, rows = 0; y < size.height; y += rows) {
    rows = std::min(step, size.height - y);
    if (GDAL_CALL(GDALRasterIO)(band, GF_Read, 0, y, size.width, rows, &cells(y, 0), size.width,
                                rows, gdal_type<T>(), 0, 0) != CE_None) {
      throw gdal_error(path, "is truncated or damaged");
    }
    if (GDALDatasetH dataset = GDAL_CALL(GDALGetBandDataset)(band)) {
      GDAL_CALL(GDALFlushCache)(dataset);
    }
  }
  return cells;
}

}  // namespace wayfield::maps
