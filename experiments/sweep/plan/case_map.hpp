#pragma once

#include <filesystem>
#include <string>

#include "maps/model/map.hpp"
#include "sweep/records/record.hpp"

namespace wayfield::sweep {

/// Generates or reads a case's `map` under its options, and converts it to its `cost_type`. A
/// `.scen` file stands for the map that it names. Relative paths start from `folder`.
[[nodiscard]] maps::Map load_case_map(const Record& settings,
                                      const std::filesystem::path& folder = {});

/// The settings that `load_case_map` reads. Throws InputError for a word that one does not take.
[[nodiscard]] Record map_settings(const Record& settings);

/// Of the cells, the wall value and the size of a cell.
[[nodiscard]] std::string map_checksum(const maps::Map& map);

}  // namespace wayfield::sweep
