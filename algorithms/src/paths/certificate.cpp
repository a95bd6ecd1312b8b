// A field is exact if no step can improve it, no source lies beyond its start value, and every
// finite distance is reached from a start value along steps that add up to it. The rules are spelt
// out again here on purpose: a checker that shared the solvers' code would share their faults.

#include "wayfield/certificate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "wayfield/format.hpp"

namespace wayfield {
namespace {

/// The cost of one step between cells of the map, or infinity if it is not allowed.
template <class CostAt>
double price_of(Cell from, Cell to, const Rule& rule, CostAt cost_at) {
  const std::int64_t dx = std::abs(std::int64_t{to.x} - from.x);
  const std::int64_t dy = std::abs(std::int64_t{to.y} - from.y);
  if (std::max(dx, dy) != 1) return infinity;
  double length = dx == 1 ? rule.cell_width : rule.cell_height;
  if (dx == dy) {
    if (rule.moves == Moves::four) return infinity;
    if (rule.corners == Corners::avoid &&
        (std::isinf(cost_at({from.x, to.y})) || std::isinf(cost_at({to.x, from.y})))) {
      return infinity;
    }
    length = std::sqrt(rule.cell_width * rule.cell_width + rule.cell_height * rule.cell_height);
  }
  const double a = cost_at(from);
  const double b = cost_at(to);
  if (std::isinf(a) || std::isinf(b)) return infinity;
  if (rule.step == Step::mean) return length * (0.5 * (a + b));
  return length * (rule.step == Step::enter ? b : a);
}

std::string fault_at(Cell cell, double distance, std::string_view fault) {
  return std::format("cell {} has distance {:.17g}, but {}", cell, distance, fault);
}

constexpr std::array<Cell, 8> around{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Notes in `tight`, one bit for each cell `around`, the steps that add up exactly.
std::optional<std::string> find_shortcut(const CostView& costs, GridView<double> distances,
                                         const Rule& rule, double max_cost,
                                         Grid<std::uint8_t>& tight) {
  const Size size = costs.size();
  Grid<double> rows(4, size.width);
  const auto cost_at = [&](Cell cell) { return rows(cell.y & 3, cell.x); };
  costs.read_row({0, 0}, size.width, &rows(0, 0));
  for (Cell cell; cell.y < size.height; ++cell.y) {
    if (cell.y + 1 < size.height)
      costs.read_row({0, cell.y + 1}, size.width, &rows((cell.y + 1) & 3, 0));
    for (cell.x = 0; cell.x < size.width; ++cell.x) {
      const double distance = distances(cell.y, cell.x);
      if (std::signbit(distance)) return fault_at(cell, distance, "none can be negative");
      unsigned steps = 0;
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) {
        const Cell next{cell.x + around[i].x, cell.y + around[i].y};
        if (!size.contains(next)) continue;
        const double offer = distance + price_of(cell, next, rule, cost_at);
        if (!(offer <= max_cost && offer < infinity)) continue;
        const double known = distances(next.y, next.x);
        if (offer < known)
          return fault_at(next, known, "it is nearer by way of " + to_string(cell));
        steps |= static_cast<unsigned>(offer == known) << i;
      }
      tight(cell.y, cell.x) = steps;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_field_fault(const CostView& costs, const Seeds& seeds,
                                            GridView<double> distances, const Rule& rule,
                                            double max_cost) {
  const Size size = costs.size();
  if (size_of(distances) != size) return "the field is not the size of the map";
  Grid<std::uint8_t> tight = allocate_grid<std::uint8_t>(size);
  if (auto fault = find_shortcut(costs, distances, rule, max_cost, tight)) return fault;

  std::vector<bool> reached(size.cells());
  std::vector<Cell> open;
  const auto reach = [&](Cell cell) {
    auto mark = reached[std::int64_t{cell.y} * size.width + cell.x];
    if (!mark) open.push_back(cell);
    mark = true;
  };
  for (std::size_t i = 0; i < seeds.size(); ++i) {
    const Cell source = seeds.sources()[i];
    const double start = seeds.start(i);
    if (!size.contains(source) || std::isinf(costs.at(source))) {
      return "source " + to_string(source) + " is not an open cell";
    }
    const double distance = distances(source.y, source.x);
    if (start > max_cost || distance < start) continue;
    if (distance != start) {
      return fault_at(source, distance,
                      std::format("it is a source that starts at {}", Decimal{start}));
    }
    reach(source);
  }
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    for (unsigned steps = tight(cell.y, cell.x); steps != 0; steps &= steps - 1) {
      const Cell step = around[std::countr_zero(steps)];
      reach({cell.x + step.x, cell.y + step.y});
    }
  }
  for (Cell cell; cell.y < size.height; ++cell.y) {
    for (cell.x = 0; cell.x < size.width; ++cell.x) {
      const double distance = distances(cell.y, cell.x);
      if (distance != infinity && !reached[std::int64_t{cell.y} * size.width + cell.x]) {
        return fault_at(cell, distance, "no route from a source adds up to that");
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> find_route_fault(const CostView& costs, Cell from, Cell to,
                                            const Route& route, const Rule& rule) {
  if (route.cells.empty() || route.cells.front() != from || route.cells.back() != to) {
    return "the route does not lead from " + to_string(from) + " to " + to_string(to);
  }
  const auto cost_at = [&](Cell cell) { return costs.at(cell); };
  double total = 0;
  for (std::size_t i = 0; i < route.cells.size(); ++i) {
    const Cell cell = route.cells[i];
    if (!costs.size().contains(cell)) return "cell " + to_string(cell) + " is off the map";
    if (i > 0) total += price_of(route.cells[i - 1], cell, rule, cost_at);
    if (std::isinf(total)) return "the step to " + to_string(cell) + " is not allowed";
  }
  if (std::abs(total - route.cost) <= 1e-9 * total) return std::nullopt;
  return fault_at(to, route.cost, "the route's steps add up to " + std::to_string(total));
}

}  // namespace wayfield
