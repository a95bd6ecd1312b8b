#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "maps/model/georeference.hpp"
#include "wayfield/cost_view.hpp"

namespace wayfield::maps {

/// The kinds of file whose cells are read and crossed by conventions of their own.
enum class Family : std::uint8_t { plain, table, moving_ai, gis };

/// A file's cells as they are stored, before they are given a meaning.
struct Raster {
  enum class Content : std::uint8_t { numbers, booleans, classes, characters, shades };

  AnyCostType<Grid> cells;
  std::optional<double> nodata{};
  Content content = Content::numbers;
  Family family = Family::plain;
  /// The brightest of an image's shades.
  double white = 0;
  std::optional<Georeference> georeference{};
  /// Text gives its numbers no type, so they are doubles for now.
  bool from_text = false;
  /// All that it was read from.
  std::vector<std::filesystem::path> files{};

  /// The cells, with nodata for a wall.
  [[nodiscard]] CostView values() const {
    return std::visit([&](const auto& grid) { return CostView(grid, nodata); }, cells);
  }
};

}  // namespace wayfield::maps
