#pragma once

#include <span>
#include <string_view>

#include "maps/generate/recipe_text.hpp"
#include "maps/model/map.hpp"

namespace wayfield::maps {

struct GeneratorInfo {
  std::string_view name;
  std::string_view summary;
  /// Its keys with their defaults, as they are written: "density=0.3,seed=1".
  std::string_view keys;

  [[nodiscard]] RecipeText defaults() const;
};

[[nodiscard]] std::span<const GeneratorInfo> generators();

/// Makes the map written `name:SIZE[,key=value...]`. The same text gives the same bits everywhere.
/// Cells are bytes with 0 for a wall where the costs allow it, and otherwise real. Throws
/// InputError, also if there is no memory for the `working_bytes_per_cell` of the caller.
[[nodiscard]] Map generate(std::string_view text, double working_bytes_per_cell = 0);

}  // namespace wayfield::maps
