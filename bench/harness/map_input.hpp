#pragma once

#include <vector>

#include "harness/problem.hpp"
#include "maps/map.hpp"

namespace wayfield::bench {

/// `map` and the options for reading one, then `others`.
[[nodiscard]] std::vector<Parameter> map_parameters(const std::vector<Parameter>& others = {});

/// Generates or reads the case's map. Of `moves`, `step` and `corners`, it applies those given.
[[nodiscard]] maps::Map load_case_map(const Settings& settings);

/// Of the cells and the wall value.
[[nodiscard]] std::string map_checksum(const maps::Map& map);

/// `count` open cells, drawn evenly and independently.
[[nodiscard]] std::vector<Cell> random_open_cells(const CostView& costs, int count, int seed);

}  // namespace wayfield::bench
