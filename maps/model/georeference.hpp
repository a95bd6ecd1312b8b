#pragma once

#include <array>
#include <optional>
#include <string>

#include "wayfield/cell.hpp"

namespace wayfield::maps {

/// A place in a map's own coordinates.
struct Point {
  double x = 0;
  double y = 0;
};

/// Where a grid lies in the world.
struct Georeference {
  /// As in GDAL: the corner of column c and row r is t0 + c t1 + r t2, t3 + c t4 + r t5.
  std::array<double, 6> transform{0, 1, 0, 0, 0, -1};
  /// The coordinate system as WKT, or empty.
  std::string crs{};
  /// A point on the edge between two rows is in the upper one, as in ROS, and not the lower.
  bool counts_upward = false;

  [[nodiscard]] double cell_width() const;
  [[nodiscard]] double cell_height() const;
  /// Whether rows and columns meet at other than a right angle.
  [[nodiscard]] bool sheared() const;

  [[nodiscard]] Point centre_of(Cell cell) const;
  /// The cell that holds `point`, if a grid of `size` has one.
  [[nodiscard]] std::optional<Cell> cell_at(Point point, Size size) const;
  /// Whether two grids of `size` have their cells in the same places.
  [[nodiscard]] bool aligned_with(const Georeference& other, Size size) const;
};

}  // namespace wayfield::maps
