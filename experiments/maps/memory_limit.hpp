#pragma once

#include <string_view>

#include "wayfield/cell.hpp"

namespace wayfield::maps {

/// Throws InputError, naming `what` and the memory it needs, unless this process may take
/// `bytes_per_cell` more for each cell of `size`.
void require_memory(Size size, double bytes_per_cell, std::string_view what);

}  // namespace wayfield::maps
