#pragma once

#include <optional>
#include <string>

#include "maps/model/raster.hpp"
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
  Family family = Family::plain;
  /// All that it was read from.
  std::vector<std::filesystem::path> files{};
  /// What was assumed in reading it, for people.
  std::vector<std::string> remarks{};
  /// On a robot's map, the walls that stand for unexplored space; otherwise empty.
  Grid<bool> unexplored{};

  [[nodiscard]] CostView costs() const {
    return std::visit([&](const auto& grid) { return CostView(grid, wall); }, cells);
  }
  [[nodiscard]] Size size() const { return costs().size(); }
};

}  // namespace wayfield::maps
