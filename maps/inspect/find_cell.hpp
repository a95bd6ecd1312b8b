#pragma once

#include <optional>
#include <vector>

#include "wayfield/cost_view.hpp"

namespace wayfield::maps {

/// The first cell, row by row, that passes `test(cell, cost)`. A wall's cost is infinity.
template <class Test>
std::optional<Cell> find_cell(const CostView& costs, Test test) {
  const Size size = costs.size();
  std::vector<double> row(size.width);
  for (std::int32_t y = 0; y < size.height; ++y) {
    costs.read_row({0, y}, size.width, row.data());
    for (std::int32_t x = 0; x < size.width; ++x) {
      if (test(Cell{x, y}, row[x])) return Cell{x, y};
    }
  }
  return std::nullopt;
}

template <class Visit>
void for_each_cell(const CostView& costs, Visit visit) {
  find_cell(costs, [&](Cell cell, double cost) {
    visit(cell, cost);
    return false;
  });
}

/// The first open cell that does not cost 1.
[[nodiscard]] inline std::optional<Cell> find_priced_cell(const CostView& costs) {
  return find_cell(costs, [](Cell, double cost) { return cost != 1 && cost != infinity; });
}

}  // namespace wayfield::maps
