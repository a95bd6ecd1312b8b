#pragma once

#include <gdal_priv.h>

#include <filesystem>
#include <string>
#include <string_view>

#include "wayfield/error.hpp"

namespace wayfield::maps::in_gdal {

/// `fault`, followed by GDAL's own last message.
[[nodiscard]] InputError gdal_error(const std::filesystem::path& path, std::string_view fault);

/// GDAL before 3.7 has no signed bytes: it passes them as bytes, with a note.
template <class T>
[[nodiscard]] GDALDataType gdal_type() {
  return GDALFindDataType(8 * sizeof(T), std::is_signed_v<T> && sizeof(T) > 1,
                          std::is_floating_point_v<T>, 0);
}

/// The file's raster, or its subdataset `layer`. Null if no driver knows the file.
[[nodiscard]] GDALDatasetUniquePtr open_dataset(const std::filesystem::path& path,
                                                const std::string& layer);

/// The band `number`, or for 0 the only one besides alpha.
[[nodiscard]] GDALRasterBand* choose_band(GDALDataset& dataset, int number,
                                          const std::filesystem::path& path);

}  // namespace wayfield::maps::in_gdal
