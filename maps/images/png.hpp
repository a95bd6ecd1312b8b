#pragma once

#include <filesystem>
#include <span>

#include "maps/images/image.hpp"

namespace wayfield::maps {

/// The samples as they are stored: a gamma in the file is not applied.
[[nodiscard]] Raster read_png(const std::filesystem::path& path, Shade shade);

/// Writes bytes of red, green and blue, row by row from the top.
void write_png(const std::filesystem::path& path, std::span<const std::byte> pixels, Size size);

}  // namespace wayfield::maps
