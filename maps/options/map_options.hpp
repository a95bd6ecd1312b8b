#pragma once

#include "maps/options/option.hpp"

namespace wayfield::maps {

enum class Units : std::uint8_t { cells, map };
enum class Pixels : std::uint8_t { walls, costs };
enum class Unknown : std::uint8_t { wall, free };

/// How to read a map and move over it. What is not given is left to the map.
struct MapOptions {
  std::optional<Moves> moves{};
  std::optional<Step> step{};
  std::optional<Corners> corners{};
  std::optional<Units> units{};
  /// An empty list says that no value is a wall.
  std::optional<std::vector<double>> wall{};
  /// The path of a cost table.
  std::string costs{};
  Pixels pixels = Pixels::walls;
  Unknown unknown = Unknown::wall;
  std::optional<bool> header{};
};

[[nodiscard]] OptionTable<MapOptions> map_options();

}  // namespace wayfield::maps
