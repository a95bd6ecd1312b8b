#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>

#include "paths/survey.hpp"
#include "paths/tiled/prefetcher.hpp"
#include "paths/tiled/tiling.hpp"

namespace wayfield {

/// The distances along the four sides of a tile.
struct Borders {
  alignas(64) std::array<std::array<double, largest_tile>, 4> distances;
  /// The cells that are news: on the way in, to the tile; on the way out, to its neighbours.
  std::array<LineMask, 4> lowered;
};

struct TileVisit {
  Borders borders;
  TileArea area;
  /// The distances of the tile's own cells, which hold nothing yet on its first visit.
  double* rows;
  std::ptrdiff_t stride;
  bool first;
  std::span<const Cell> sources;
  /// Memory to fetch while the sweeps run.
  Prefetcher prefetcher;
};

struct MergedBorder {
  LineMask lowered;
  /// The least of the lowered distances, or infinity.
  double least;
};

/// Lowers the `known` distances along one side of a tile to those `offered`.
MergedBorder merge_border(double* known, const double* offered, int side);

/// What all tiles of one search share.
struct TileGround {
  const CostView& costs;
  const Survey& survey;
  Rule rule;
  double max_cost;
  int side;
};

/// Finds the exact distances inside a tile, given those on its borders. Each thread needs its own.
class TileSettler {
 public:
  /// The one for this ground and this processor.
  static std::unique_ptr<TileSettler> make(const TileGround& ground);

  /// The sweeps halve a step's length rather than its costs, which rounds alike on all but these.
  static bool handles(const Survey& survey, const Rule& rule) {
    return rule.step != Step::mean || survey.least_positive >= 0x1p-1021;
  }

  virtual ~TileSettler() = default;
  virtual void settle(TileVisit& visit) = 0;
  [[nodiscard]] virtual std::uint64_t relaxations() const = 0;
};

}  // namespace wayfield
