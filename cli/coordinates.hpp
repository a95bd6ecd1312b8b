#pragma once

#include <string_view>

#include "maps/model/georeference.hpp"
#include "wayfield/cell.hpp"

namespace wayfield::cli {

// Each throws an InputError that names `option`, such as "--from".

/// "X,Y" in whole numbers of 32 bits.
[[nodiscard]] Cell parse_cell(std::string_view option, std::string_view text);

/// "X,Y" in finite real numbers.
[[nodiscard]] maps::Point parse_point(std::string_view option, std::string_view text);

/// "WxH", or "N" for a square.
[[nodiscard]] Size parse_size(std::string_view option, std::string_view text);

}  // namespace wayfield::cli
