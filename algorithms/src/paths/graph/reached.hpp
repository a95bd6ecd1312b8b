#pragma once

#include "grid/cell_span.hpp"

namespace wayfield {

/// A cell, and the distance at which it was reached.
struct Reached {
  double distance;
  Cell cell;
};

/// Reads an entry field by field, as it was written. One wide load would have to wait for those
/// stores to reach the cache, and on a narrow frontier they are still under way.
inline Reached read_fresh(const Reached& entry) {
  return {entry.distance, {entry.cell.x, entry.cell.y}};
}

using Distances = CellSpan<double>;

}  // namespace wayfield
