#pragma once

#include <filesystem>

#include "maps/files/text_file.hpp"
#include "maps/images/image.hpp"
#include "maps/options/map_options.hpp"

// Every reader throws an InputError that names the file, and the line where there is one.
namespace wayfield::maps {

/// Reads any grid file. Its content tells its format, and only for bare text its ending.
[[nodiscard]] Raster read_raster(const std::filesystem::path& path, const MapOptions& options,
                                 Shade shade = Shade::luma);

[[nodiscard]] Raster read_csv_grid(const TextFile& file, const MapOptions& options);
[[nodiscard]] Raster read_ascii_grid(const TextFile& file);
[[nodiscard]] Raster read_moving_ai(const TextFile& file);
[[nodiscard]] Raster read_netpbm(const std::filesystem::path& path, Shade shade);

/// Whether text has a character to a cell, and not fields between separators.
[[nodiscard]] bool is_drawing(const TextFile& file);
[[nodiscard]] Raster read_character_grid(const TextFile& file);

}  // namespace wayfield::maps
