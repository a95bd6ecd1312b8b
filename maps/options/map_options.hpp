#pragma once

#include "maps/options/option.hpp"

namespace wayfield::maps {

enum class Units : std::uint8_t { cells, map };
enum class Pixels : std::uint8_t { walls, costs };
enum class Unknown : std::uint8_t { wall, free };
enum class Blanks : std::uint8_t { wall, skip };
/// Sight needs only a map's walls, and neither its costs nor its lengths.
enum class Use : std::uint8_t { travel, sight };

/// How to read a map and move over it. What is not given is left to the map.
struct MapOptions {
  std::optional<Moves> moves{};
  std::optional<Step> step{};
  std::optional<Corners> corners{};
  std::optional<Units> units{};
  NamedWalls wall{};
  /// The path of a cost table.
  std::string costs{};
  Pixels pixels = Pixels::walls;
  Unknown unknown = Unknown::wall;
  std::optional<bool> header{};
  std::optional<Blanks> blanks{};
  /// From 1; 0 for the only one.
  int band = 0;
  std::string layer{};
  std::string crs{};
  /// Set by the command, not by the user.
  Use use = Use::travel;
};

[[nodiscard]] OptionTable<MapOptions> map_options();

}  // namespace wayfield::maps
