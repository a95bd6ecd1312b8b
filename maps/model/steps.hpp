#pragma once

#include <cmath>

#include "maps/system/memory_limit.hpp"
#include "wayfield/links.hpp"

namespace wayfield::maps {

/// All the costs, with infinity for walls.
[[nodiscard]] inline Grid<double> costs_of(const CostView& costs) {
  const Size size = costs.size();
  require_memory(size, sizeof(double), "a map");
  Grid<double> all = allocate_grid<double>(size);
  for (std::int32_t y = 0; y < size.height; ++y) costs.read_row({0, y}, size.width, &all(y, 0));
  return all;
}

/// A map as a graph over its cells, numbered row by row, for checks, rivals and export. It shares
/// no code with the solvers.
class Steps {
 public:
  Steps(const CostView& costs, const Rule& rule)
      : costs_(costs_of(costs)),
        size_(costs.size()),
        rule_(rule),
        diagonal_(
            std::sqrt(rule.cell_width * rule.cell_width + rule.cell_height * rule.cell_height)) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] double diagonal() const { return diagonal_; }
  [[nodiscard]] double least_cost() const { return costs_.minCoeff(); }
  [[nodiscard]] std::int32_t number(Cell cell) const { return cell.y * size_.width + cell.x; }
  [[nodiscard]] Cell cell(std::int32_t number) const {
    return {number % size_.width, number / size_.width};
  }

  /// Calls `visit(number, cost)` for each legal step out of a cell.
  template <class Visit>
  void for_each(std::int32_t number, Visit visit) const {
    if (costs_(number) == infinity) return;
    const Cell from = cell(number);
    for (std::size_t link = 1; link < link_offsets.size();
         link += rule_.moves == Moves::four ? 2 : 1) {
      const auto [dx, dy] = link_offsets[link];
      const Cell to{from.x + dx, from.y + dy};
      if (!size_.contains(to) || costs_(to.y, to.x) == infinity) continue;
      const bool is_diagonal = dx != 0 && dy != 0;
      if (is_diagonal && rule_.corners == Corners::avoid &&
          (costs_(from.y, to.x) == infinity || costs_(to.y, from.x) == infinity)) {
        continue;
      }
      const double length = is_diagonal ? diagonal_
                            : dx != 0   ? rule_.cell_width
                                        : rule_.cell_height;
      visit(this->number(to), length * price(costs_(number), costs_(to.y, to.x)));
    }
  }

 private:
  [[nodiscard]] double price(double left, double entered) const {
    if (rule_.step == Step::mean) return 0.5 * (left + entered);
    return rule_.step == Step::enter ? entered : left;
  }

  Grid<double> costs_;
  Size size_;
  Rule rule_;
  double diagonal_;
};

}  // namespace wayfield::maps
