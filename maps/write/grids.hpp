#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>

#include "maps/model/map.hpp"

namespace wayfield::maps {

inline constexpr auto grid_endings =
    std::to_array<std::string_view>({".npy", ".csv", ".tif", ".tiff", ".asc"});
inline constexpr auto map_endings = std::to_array<std::string_view>(
    {".npy", ".csv", ".tif", ".tiff", ".asc", ".txt", ".map", ".pgm", ".png"});

/// Writes any grid in the format of `path`'s ending. `.npy` and `.csv` hold the cells as they are;
/// in `.tif` and `.asc`, infinity and the view's wall value are nodata.
void write_grid(const std::filesystem::path& path, const CostView& cells,
                const std::optional<Georeference>& georeference = std::nullopt);

/// Writes a map so that reading it again gives the same walls and costs. A format that holds only
/// walls refuses a map with costs other than 1, but for `.png`, which shows them as light shades.
void write_map(const std::filesystem::path& path, const Map& map);

}  // namespace wayfield::maps
