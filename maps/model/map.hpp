#pragma once

#include <optional>
#include <string>

#include "maps/model/georeference.hpp"
#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"

namespace wayfield::maps {

/// A generated map, or one read from a file.
struct Map {
  AnyCostType<Grid> cells;
  /// The value that marks a wall, besides infinity and NaN.
  std::optional<double> wall{};
  /// The default for its kind of map, with the user's choices applied.
  Rule rule{};
  std::optional<Georeference> georeference{};
  /// What the rule's lengths are measured in, for people.
  std::string unit = "cells";

  [[nodiscard]] CostView costs() const {
    return std::visit([&](const auto& grid) { return CostView(grid, wall); }, cells);
  }
  [[nodiscard]] Size size() const { return costs().size(); }
};

}  // namespace wayfield::maps
