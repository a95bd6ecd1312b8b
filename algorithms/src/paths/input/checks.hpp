// The checks on the input of fields, links and routes. Each throws InputError.
#pragma once

#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"
#include "wayfield/seeds.hpp"

namespace wayfield {

void check_rule(const Rule& rule);

/// Throws CellError, with `role` as its subject, unless the cell is on the map and open.
void check_open_cell(const CostView& costs, Cell cell, const char* role);

/// All that defines a distance field, but for the costs' values, which `survey_costs` checks.
/// `field` is the size of the grid of distances, and `role` its name in a message.
void check_field_input(const CostView& costs, const Seeds& seeds, const Rule& rule, Size field,
                       const char* role);

/// Throws CellError for the first negative cost, if there is one.
void refuse_negative_cost(const CostView& costs);

}  // namespace wayfield
