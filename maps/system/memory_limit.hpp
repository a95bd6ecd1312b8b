#pragma once

#include <string_view>

#include "wayfield/cell.hpp"

namespace wayfield::maps {

/// Throws InputError, naming `what` and the memory it needs, unless this process may take `bytes`
/// more. The machine's free memory, `ulimit` and the control group all count.
void require_memory(double bytes, std::string_view what);

/// The same, for `bytes_per_cell` on each cell of `size`.
void require_memory(Size size, double bytes_per_cell, std::string_view what);

}  // namespace wayfield::maps
