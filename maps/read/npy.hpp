#pragma once

#include "maps/files/input_file.hpp"
#include "maps/model/raster.hpp"

namespace wayfield::maps {

/// Reads a two-dimensional NumPy array of any real type, order and byte order. A type that the
/// library reads in place is kept; booleans become bytes, and the rest float or double.
[[nodiscard]] Raster read_npy(const std::filesystem::path& path);

}  // namespace wayfield::maps
