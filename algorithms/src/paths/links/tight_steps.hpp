#pragma once

#include <array>
#include <cstdint>

#include "wayfield/cost_view.hpp"
#include "wayfield/rule.hpp"

namespace wayfield {

/// A cell whose only tight steps come from cells at its own distance, until it is linked.
inline constexpr std::uint8_t link_pending = 254;

/// The link code of each of the `directions`.
inline constexpr std::array<std::uint8_t, 8> link_toward{1, 5, 3, 7, 2, 6, 4, 8};

/// A step is tight if it adds up exactly to the distance of the cell that it enters.
struct TightSteps {
  const CostView& costs;
  GridView<double> distances;
  Rule rule;
  /// The first direction with a tight step from a nearer cell; else `link_pending` or `link_none`.
  Grid<std::uint8_t>& links;
  /// For pending cells only: one bit for each direction with a tight step.
  Grid<std::uint8_t>& level_steps;
};

/// Fills in a rectangle of the two grids, and returns how many of its cells are pending.
std::int64_t find_tight_steps(const TightSteps& job, Cell origin, Size size);

}  // namespace wayfield
