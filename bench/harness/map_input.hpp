#pragma once

#include <vector>

#include "harness/problem.hpp"
#include "sweep/case_map.hpp"

namespace wayfield::bench {

using sweep::load_case_map;
using sweep::map_checksum;

/// `map` and the options for reading one, then `others`.
[[nodiscard]] std::vector<Parameter> map_parameters(const std::vector<Parameter>& others = {});

/// Describes a map under its rule together with some cells on it, such as sources.
[[nodiscard]] Input map_input(const maps::Map& map, std::span<const Cell> cells,
                              std::int64_t items);

/// `count` open cells, drawn evenly and independently.
[[nodiscard]] std::vector<Cell> random_open_cells(const CostView& costs, int count, int seed);

}  // namespace wayfield::bench
