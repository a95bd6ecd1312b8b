#pragma once

#include <span>
#include <string_view>

#include "maps/model/map.hpp"

namespace wayfield::maps {

struct GeneratorInfo {
  std::string_view name;
  std::string_view summary;
  /// Its keys with their defaults, as they are written: "density=0.3,seed=1".
  std::string_view keys;
};

[[nodiscard]] std::span<const GeneratorInfo> generators();

/// Makes the map written `name:SIZE[,key=value...]`. The same text gives the same bits everywhere.
/// Cells are bytes with 0 for a wall where the costs allow it, and otherwise real.
[[nodiscard]] Map generate(std::string_view text);

}  // namespace wayfield::maps
