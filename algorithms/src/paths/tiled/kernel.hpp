// What the tile scheduler asks of the code that settles a tile. It knows neither stencils nor
// costs.
#pragma once

#include <array>
#include <span>

#include "paths/graph/reached.hpp"
#include "paths/tiled/prefetcher.hpp"
#include "paths/tiled/tiling.hpp"

namespace wayfield {

/// The distances along the four sides of a tile.
struct Borders {
  alignas(64) std::array<std::array<double, largest_tile>, 4> distances;
  /// The cells that were updated: on the way in, by neighbours; on the way out, by this visit.
  std::array<LineMask, 4> lowered;
};

struct TileVisit {
  Borders borders;
  TileArea area;
  /// From the tile's origin. Its own cells hold nothing yet on its first visit.
  Distances distances;
  bool first;
  std::span<const Reached> seeds;
  /// Memory to fetch while the kernel works.
  Prefetcher prefetcher;
};

/// Each thread needs its own.
class TileKernel {
 public:
  virtual ~TileKernel() = default;

  /// Finds the exact distances inside a tile, given its seeds and those on its borders.
  virtual void settle(TileVisit& visit) = 0;

  /// Adds the layers of the map that a later visit to `area` will read.
  virtual void plan_prefetch(const TileArea& area, Prefetcher& prefetcher) const = 0;

  [[nodiscard]] virtual std::uint64_t relaxations() const = 0;
};

}  // namespace wayfield
