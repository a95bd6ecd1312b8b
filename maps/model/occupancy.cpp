#include "maps/model/occupancy.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "grid/wall_test.hpp"

namespace wayfield::maps {
namespace {

using Kind = Occupancy::Kind;

/// One grid may have two of these, for obstacles and for unknown cells.
bool is_robots_mark(double value) { return value == 100 || value == 254 || value == 255; }

template <class T>
Occupancy survey(GridView<T> cells, std::optional<double> nodata, const NamedWalls& walls) {
  const WallTest<T> is_unnamed_wall(nodata);
  std::optional<double> chosen_wall;
  bool has_walls = false;
  std::optional<double> other;
  // An occupancy grid is read to its end, so rows with nothing new in them are passed in vectors.
  std::array<T, 3> known{};
  std::uint8_t has_zero = 0;
  std::uint8_t has_nan = 0;
  for (Eigen::Index y = 0; y < cells.rows(); ++y) {
    const std::span row(cells.row(y).data(), cells.cols());
    if (y > 0 && std::memcmp(row.data(), cells.row(y - 1).data(), row.size_bytes()) == 0) continue;
    const auto is_new = [&known](T cell) -> bool {
      return (cell != 0) & (cell != known[0]) & (cell != known[1]) & (cell != known[2]) &
             !std::isnan(cell);
    };
    std::uint8_t any_new = 0;
    for (const T cell : row) {
      has_zero |= cell == 0;
      has_nan |= std::isnan(cell);
      any_new |= is_new(cell);
    }
    if (any_new == 0) continue;
    for (const T cell : row) {
      if (!is_new(cell)) continue;
      known = {cell, known[0], known[1]};
      if (is_unnamed_wall(cell)) {
        has_walls = true;
        if (!nodata) chosen_wall = infinity;
      } else if (std::ranges::contains(walls.values, cell)) {
        if (cell > 0) chosen_wall = cell;
      } else {
        if (other.value_or(cell) != cell) return {};
        other = cell;
      }
      if (chosen_wall && other && !(is_robots_mark(*chosen_wall) && is_robots_mark(*other)))
        return {};
    }
  }
  if (has_zero == 0) return {};
  if (other) return {Kind::ambiguous, *other};
  if (walls.given()) return {Kind::open_zeros};
  return {has_walls || has_nan != 0 ? Kind::ambiguous : Kind::costs};
}

}  // namespace

NamedWalls NamedWalls::as_stored_in(const CostView& cells) const {
  NamedWalls stored = *this;
  if (cells.visit([]<class T>(GridView<T>) { return std::is_same_v<T, float>; })) {
    for (double& value : stored.values) value = static_cast<float>(value);
  }
  return stored;
}

Occupancy occupancy_of(const CostView& cells, const NamedWalls& walls) {
  if (walls.rest_are_costs || cells.wall() == 0 || std::ranges::contains(walls.values, 0))
    return {};
  const NamedWalls stored = walls.as_stored_in(cells);
  return cells.visit([&](auto view) { return survey(view, cells.wall(), stored); });
}

}  // namespace wayfield::maps
