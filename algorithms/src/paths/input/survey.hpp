// What one pass over the input learns of it.
#pragma once

#include "wayfield/control.hpp"
#include "wayfield/cost_view.hpp"
#include "wayfield/seeds.hpp"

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

struct StartSurvey {
  double greatest = 0;
  bool whole_numbers = true;
};

[[nodiscard]] StartSurvey survey_starts(const Seeds& seeds);

}  // namespace wayfield
