#pragma once

#include <cmath>
#include <utility>

#include "paths/field/byte_plane.hpp"
#include "paths/graph/prefetch.hpp"
#include "paths/graph/step_model.hpp"

namespace wayfield {

/// A map on which every step into a cell costs the same. If cells settle in exact order, the first
/// step into a cell is then the best, so this graph leaves out all the later ones.
class VertexWeightedGraph {
 public:
  static constexpr int degree = four_moves.degree();

  /// Also asks that costs fit a byte, and that all distances are exact multiples of a cell's side:
  /// buckets of that width then give the exact order.
  static bool suits(const FieldProblem& problem) {
    const Rule& rule = problem.options.rule;
    const Survey& survey = problem.survey;
    const double side = rule.cell_width;
    return rule.moves == Moves::four && rule.step == Step::enter && side == rule.cell_height &&
           side == std::floor(side) && side <= longest_exact_side && survey.whole_numbers &&
           survey.least >= 1 && survey.greatest <= 255 && !problem.seeds.has_start_values();
  }

  /// Each cell of `unreached` is struck out as the first step enters it.
  VertexWeightedGraph(const FieldProblem& problem, BytePlane& unreached)
      : unreached_(unreached.cells()), side_(problem.options.rule.cell_width) {
    for (const Cell source : problem.sources) unreached_[source] = 0;
  }

  template <class Visit>
  [[gnu::always_inline]] void for_each_step(Cell cell, Visit visit) const {
    std::uint8_t* const here = &unreached_[cell];
#pragma GCC unroll 4
    for (int index = 0; index < degree; ++index) {
      std::uint8_t& cost = here[unreached_.offset(directions[index])];
      if (cost != 0)
        visit(index, step_cost<true, double>(Step::enter, side_, 0, std::exchange(cost, 0)));
    }
  }

  /// No cell is reached twice.
  [[nodiscard]] static bool is_settled(Cell /*cell*/) { return false; }

  [[gnu::always_inline]] void prefetch(Cell cell, int rows) const {
    prefetch_rows(unreached_, cell, rows);
  }

 private:
  /// With 2^31 cells that cost 255, distances stay below 2^53.
  static constexpr double longest_exact_side = 4096;

  CellSpan<std::uint8_t> unreached_;
  double side_;
};

}  // namespace wayfield
