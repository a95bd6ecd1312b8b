#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "maps/load/load_map.hpp"
#include "maps/load/sources.hpp"

namespace wayfield::cli {

/// A command's MAP and the options that say how to read it. It also keeps the command from writing
/// over what it reads.
class MapArgument {
 public:
  std::string text;
  maps::MapOptions options;

  /// Adds the positional MAP and its options. It is required unless the caller says otherwise.
  CLI::Option* declare(CLI::App& command);

  /// Throws InputError if a file cannot be written, has none of `endings`, or was named before.
  /// Empty names pass. Call it before anything is loaded.
  void plan_outputs(const std::vector<std::string>& files,
                    std::span<const std::string_view> endings);

  /// Loads the map, and tells standard error its size, rule and unit, and what was assumed.
  [[nodiscard]] maps::Map load(double working_bytes_per_cell = 0) const;

  /// The `cells`, and then the sources in the `files`.
  [[nodiscard]] maps::Sources load_sources(const maps::Map& map, const std::vector<Cell>& cells,
                                           const std::vector<std::string>& files,
                                           maps::SourceOptions how) const;

 private:
  void refuse_overwriting(const std::vector<std::filesystem::path>& inputs) const;

  std::vector<std::filesystem::path> outputs_;
};

/// Adds the options alone, for a command that names its map another way.
void declare_map_options(CLI::App& command, maps::MapOptions& options);

}  // namespace wayfield::cli
