#pragma once

#include <filesystem>

#include "maps/load/sources.hpp"

namespace wayfield::maps {

/// Adds the points of a CSV file. Returns false, and adds nothing, if the file is a grid instead.
[[nodiscard]] bool read_points(const std::filesystem::path& path, const Map& map, Sources& sources,
                               const SourceOptions& options);

}  // namespace wayfield::maps
