#pragma once

#include "paths/field/problem.hpp"

namespace wayfield {

/// A byte for each cell, for searches that reach a cell once and then strike it out: 0 for a wall,
/// and otherwise 1, or the cost if `with_costs`. Rows of walls lie above and below, and the one
/// column of walls on the right also stops steps to the left. The sources are already struck out.
class FramedGround {
 public:
  FramedGround(const FieldProblem& problem, bool with_costs);

  [[nodiscard]] std::ptrdiff_t stride() const { return bytes_.cols(); }
  [[nodiscard]] std::uint8_t* origin() { return bytes_.data() + 2 * stride(); }

 private:
  Grid<std::uint8_t> bytes_;
};

}  // namespace wayfield
