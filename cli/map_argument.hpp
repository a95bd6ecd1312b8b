#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "maps/load/load_map.hpp"

namespace wayfield::cli {

/// A command's MAP, and the options that say how to read it.
struct MapArgument {
  std::string text;
  maps::MapOptions options;

  /// Adds the positional MAP and its options. It is required unless the caller says otherwise.
  CLI::Option* declare(CLI::App& command);

  /// Loads the map, and tells standard error its size, rule and unit.
  [[nodiscard]] maps::Map load(double working_bytes_per_cell = 0) const;

  /// Throws InputError if `output` cannot be written, has none of `endings`, or is the map itself.
  /// An empty `output` passes.
  void check_output(const std::string& output, std::span<const std::string_view> endings) const;
};

/// Adds the options alone, for a command that names its map another way.
void declare_map_options(CLI::App& command, maps::MapOptions& options);

/// Throws InputError if the two names are one file.
void refuse_overwrite(const std::string& output, const std::string& input);

}  // namespace wayfield::cli
