#pragma once

#include <format>
#include <vector>

#include "harness/problem.hpp"
#include "sweep/plan/case_map.hpp"

namespace wayfield::bench {

using sweep::load_case_map;
using sweep::map_checksum;

template <class Options>
[[nodiscard]] std::vector<Parameter> parameters_of(maps::OptionTable<Options> table) {
  std::vector<Parameter> parameters;
  for (const maps::OptionInfo& row : table) {
    parameters.push_back(
        {std::string(row.name), std::string(row.fallback),
         std::format("{}: {}", row.values.empty() ? "true|false" : row.values, row.help),
         row.tunes});
  }
  return parameters;
}

/// `map` and the options for reading one, then `others`.
[[nodiscard]] std::vector<Parameter> map_parameters(const std::vector<Parameter>& others = {});

/// Describes a map under its rule together with some cells on it, such as sources.
[[nodiscard]] Input map_input(const maps::Map& map, std::span<const Cell> cells,
                              std::int64_t items);

/// `count` open cells, drawn evenly and independently.
[[nodiscard]] std::vector<Cell> random_open_cells(const CostView& costs, int count, int seed);

}  // namespace wayfield::bench
