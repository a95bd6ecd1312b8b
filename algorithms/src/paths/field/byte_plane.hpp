#pragma once

#include "paths/field/problem.hpp"

namespace wayfield {

/// A byte for each cell, 0 for a wall, in which a search can strike cells out. It is framed by
/// walls, so steps need no test for the map's edge: rows of them lie above and below, and the one
/// column on the right also stops steps to the left.
class BytePlane {
 public:
  enum class Holds : std::uint8_t { ones, costs };

  BytePlane(const FieldProblem& problem, Holds holds);

  [[nodiscard]] CellSpan<std::uint8_t> cells() { return span_of(bytes_).from({0, rows_above}); }

 private:
  /// The step up and left from the first cell needs two.
  static constexpr int rows_above = 2;

  Grid<std::uint8_t> bytes_;
};

}  // namespace wayfield
