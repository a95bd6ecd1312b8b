#pragma once

#include <string>
#include <string_view>

#include "maps/model/map.hpp"
#include "maps/options/map_options.hpp"

namespace wayfield::maps {

/// Whether `text` is written like a generated map, `name:SIZE`, and names no file.
[[nodiscard]] bool is_generated(std::string_view text);

/// Generates the map written `text`, or reads the file of that name. Cells come in the narrowest
/// type that holds them exactly. Throws InputError, also if there is no memory for the
/// `working_bytes_per_cell` that the caller will need besides.
[[nodiscard]] Map load_map(std::string_view text, const MapOptions& options = {},
                           double working_bytes_per_cell = 0);

/// For people: "725x694, 8 moves, mean, cut corners, cells 30 x 30, lengths in metres".
[[nodiscard]] std::string describe(const Map& map, Use use);

}  // namespace wayfield::maps
