#include "paths/input/checks.hpp"

#include "wayfield/error.hpp"
#include "wayfield/format.hpp"

namespace wayfield {

void check_rule(const Rule& rule) {
  // Within these bounds, the diagonal neither overflows nor vanishes.
  for (const double side : {rule.cell_width, rule.cell_height}) {
    if (!(side >= 1e-100 && side <= 1e100)) {
      throw InputError("a cell's width and height must lie between 1e-100 and 1e100");
    }
  }
}

void check_open_cell(const CostView& costs, Cell cell, const char* role) {
  if (!costs.size().contains(cell)) {
    throw CellError(role, cell,
                    std::format("is off the map, which has {} columns and {} rows",
                                costs.size().width, costs.size().height));
  }
  if (costs.at(cell) == infinity) throw CellError(role, cell, "is on a wall");
}

void check_field_input(const CostView& costs, const Seeds& seeds, const Rule& rule, Size field,
                       const char* role) {
  check_rule(rule);
  if (field != costs.size()) {
    throw InputError(std::format("the map is {} but the {} is {}", costs.size(), role, field));
  }
  if (seeds.size() == 0) throw InputError("a distance field needs at least one source");
  for (const Cell source : seeds.sources()) check_open_cell(costs, source, "source");
}

void refuse_negative_cost(const CostView& costs) {
  for (Cell cell; cell.y < costs.size().height; ++cell.y) {
    for (cell.x = 0; cell.x < costs.size().width; ++cell.x) {
      if (costs.at(cell) >= 0) continue;
      throw NegativeCost(
          cell, costs.visit([&](auto cells) { return std::format("{}", +cells(cell.y, cell.x)); }));
    }
  }
}

}  // namespace wayfield
