#pragma once

#include "bits/bit_plane.hpp"
#include "wayfield/sight.hpp"

namespace wayfield {

/// A map's walls, in the layouts for steep and for shallow lines.
struct WallBits : BitGrid {
  WallBits(const CostView& costs, const Control& control);

  [[nodiscard]] bool at(Cell cell) const { return rows.get(cell.y, cell.x); }

  /// Throws CellError if the cell is off the map.
  void check_on_map(const char* subject, Cell cell) const {
    if (!size.contains(cell)) refuse(subject, cell);
  }
  /// Throws CellError if the cell is off the map, or a wall while walls are unlit.
  void check_viewer(Cell cell, const SightRule& rule) const {
    if (!size.contains(cell) || (at(cell) && !rule.light_walls)) refuse("viewer", cell);
  }

 private:
  [[noreturn]] void refuse(const char* subject, Cell cell) const;
};

}  // namespace wayfield
