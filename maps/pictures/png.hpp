#pragma once

#include <filesystem>
#include <span>

#include "maps/pictures/colour.hpp"
#include "wayfield/cell.hpp"

namespace wayfield::maps {

/// Writes `pixels`, row by row from the top. The file is the same at any thread count.
void write_png(const std::filesystem::path& path, std::span<const Colour> pixels, Size size);

}  // namespace wayfield::maps
