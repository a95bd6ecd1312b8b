#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "wayfield/route.hpp"

namespace wayfield::maps {

/// One row of a Moving AI scenario file.
struct Scenario {
  /// The map's name, as the row gives it.
  std::string map;
  Size size;
  RouteQuery query;
  /// The published length; infinity where the file says that there is no route.
  double length = 0;
  /// How far an exact cost may lie from `length`, given the digits that were printed.
  double tolerance = 0;
  std::int64_t line = 0;

  [[nodiscard]] bool agrees_with(double cost) const;
};

/// At least one scenario. Throws InputError with the file and line.
[[nodiscard]] std::vector<Scenario> read_scenarios(const std::filesystem::path& path);

/// Finds a scenario's map: at the path that it gives, or by its last part, beside `scenario_file`.
[[nodiscard]] std::filesystem::path find_scenario_map(const std::filesystem::path& scenario_file,
                                                      const Scenario& scenario);

}  // namespace wayfield::maps
