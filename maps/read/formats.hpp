#pragma once

#include <filesystem>

#include "maps/files/table.hpp"
#include "maps/model/map.hpp"
#include "maps/model/raster.hpp"
#include "maps/options/map_options.hpp"

// Every reader throws an InputError that names the file, and the line where there is one.
namespace wayfield::maps {

/// Reads any grid file, in the format of its ending.
[[nodiscard]] Raster read_raster(const std::filesystem::path& path, const MapOptions& options);

/// `header` is the option of that name.
[[nodiscard]] Raster read_csv_grid(const TextFile& file, std::optional<bool> header);
[[nodiscard]] Raster read_ascii_grid(const TextFile& file);
[[nodiscard]] Raster read_character_grid(const TextFile& file);
[[nodiscard]] Raster read_moving_ai(const TextFile& file);
[[nodiscard]] Raster read_pgm(const std::filesystem::path& path);

/// A ROS map_server description and its image.
[[nodiscard]] Map read_ros(const std::filesystem::path& path, Unknown unknown);
[[nodiscard]] std::filesystem::path ros_image_path(const std::filesystem::path& path);

/// The numbers of `rows`, each of which must hold `width` after `labels` leading fields.
[[nodiscard]] Grid<double> read_number_rows(const Table& table, std::span<const Line> rows,
                                            std::int64_t width, std::size_t labels = 0);

}  // namespace wayfield::maps
