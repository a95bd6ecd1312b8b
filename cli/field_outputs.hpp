#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "cli/map_argument.hpp"
#include "maps/load/sources.hpp"
#include "wayfield/route.hpp"

namespace wayfield::cli {

/// What `wayfield distance` has worked out. A part that nobody asked for is empty.
struct Field {
  Grid<double> distances;
  Grid<std::uint8_t> links;
  /// The label of each cell's nearest source, or -1.
  Grid<std::int32_t> nearest;
  /// Those that exist, of the routes asked for.
  std::vector<Route> routes;
};

/// The files that `wayfield distance` may write.
struct FieldOutputs {
  std::vector<std::string> distances;
  std::vector<std::string> nearest;
  std::vector<std::string> routes;
  std::string links;
  std::string flow;

  void declare(CLI::App& command);

  /// Throws InputError for a file that cannot be written. For use before the work.
  void plan(MapArgument& map) const;

  void write(const maps::Map& map, const maps::Sources& sources, const Field& field) const;
};

}  // namespace wayfield::cli
