// The checks on input, and what they learn about a map on the way.
#pragma once

#include <string>

#include "wayfield/control.hpp"
#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"

namespace wayfield {

/// The range of the costs of a map's open cells.
struct Survey {
  double least = infinity;
  double least_positive = infinity;
  double greatest = 0;
  bool has_walls = false;
  bool whole_numbers = true;
};

/// Reads every cell once. Throws CellError at the first negative cost, or Stopped.
[[nodiscard]] Survey survey_costs(const CostView& costs, int threads, const std::stop_token& stop);

void check_rule(const Rule& rule);

void check_same_size(const CostView& costs, Size size, const char* what);

/// Throws CellError, with `role` as its subject, unless the cell is on the map and open.
void check_open_cell(const CostView& costs, Cell cell, const char* role);

}  // namespace wayfield
