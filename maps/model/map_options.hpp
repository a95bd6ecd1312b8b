#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wayfield::maps {

/// How to read a map and move over it, as the user wrote it. Empty leaves the map's own default.
/// `map_option_rows` says what each field takes.
struct MapOptions {
  std::string moves{};
  std::string step{};
  std::string corners{};
  std::string units{};
  std::string wall{};
  std::string costs{};
  std::string pixels{};
  std::string unknown{};
  std::string header{};
};

/// One option, under the name that it has on the command line and in a sweep's spec.
struct MapOptionRow {
  std::string_view name;
  /// The words that it takes, as "a|b", or a placeholder in capitals.
  std::string_view values;
  std::string_view help;
  std::string MapOptions::* field;
};

[[nodiscard]] std::span<const MapOptionRow> map_option_rows();

/// Throws InputError for an unknown name.
void set_map_option(MapOptions& options, std::string_view name, std::string_view value);

/// Throws InputError if an option holds a word that it does not take.
void check_map_options(const MapOptions& options);

}  // namespace wayfield::maps
