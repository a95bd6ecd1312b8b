#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "maps/model/map.hpp"

namespace wayfield::cli {

/// Reads "X,Y". Throws an InputError that names `option`.
[[nodiscard]] maps::Point parse_point(std::string_view option, std::string_view text);

/// What to do about a place that is not open.
enum class OnWall : std::uint8_t { refuse, remark, allow };

/// Cells named by an option such as `--from X,Y`, or in map coordinates by `--from-point X,Y`.
class Places {
 public:
  /// `what` starts the help text: "A source".
  void declare(CLI::App& command, std::string option, const std::string& what);

  [[nodiscard]] std::size_t count() const { return cells_.size() + points_.size(); }

  /// The cells, and then the points. Throws InputError for one that is off the map.
  [[nodiscard]] std::vector<Cell> on(const maps::Map& map, OnWall on_wall = OnWall::refuse) const;

 private:
  std::string option_;
  std::vector<std::string> cells_;
  std::vector<std::string> points_;
};

/// Adds an option that takes one value each time it is given.
CLI::Option* add_repeatable(CLI::App& command, const std::string& name,
                            std::vector<std::string>& values, const std::string& help);

}  // namespace wayfield::cli
