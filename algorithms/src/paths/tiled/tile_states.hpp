#pragma once

#include <tbb/spin_mutex.h>

#include <vector>

#include "paths/tiled/kernel.hpp"
#include "paths/tiled/merge_border.hpp"
#include "paths/tiled/tile_queues.hpp"

namespace wayfield {

/// What each tile knows of its borders, and whether it waits or is being visited. This is all that
/// threads share, and each tile has its own lock.
class TileStates {
 public:
  /// Huge pages suit a search of the whole map; one of a part should pay for that part alone.
  enum class Reach : std::uint8_t { whole, part };

  TileStates(const Tiling& tiling, Reach reach);

  /// For a tile with seeds, before the workers start.
  void wake(WokenTile woken) { states_[tiling_.index_of(woken.tile)].key = woken.key; }

  /// Reserves a tile and hands over its borders. False if the entry has been overtaken.
  [[nodiscard]] bool begin_visit(WokenTile woken, TileVisit& visit);

  /// Releases the tile and passes lowered borders on. Appends the tiles that now need a visit.
  void end_visit(Cell tile, const Borders& borders, std::vector<WokenTile>& woken);

  /// Returns a tile to how it started, for another search.
  void forget(Cell tile);

  /// After the workers have finished.
  [[nodiscard]] bool was_visited(Cell tile) const {
    return states_[tiling_.index_of(tile)].visited;
  }
  [[nodiscard]] std::uint64_t span() const;

 private:
  struct alignas(64) State {
    tbb::spin_mutex lock;
    bool in_visit = false;
    std::atomic<bool> visited = false;
    /// Borders are written only once needed, so that unreached tiles cost no memory.
    std::array<bool, 4> known{};
    /// The longest chain of visits that has led to this tile.
    std::uint32_t chain = 0;
    double key = infinity;
    std::array<LineMask, 4> lowered{};
  };

  double* border(std::int32_t index, Side side) { return &borders_(index, side * tiling_.side()); }
  MergedBorder merge(std::int32_t index, Side side, const double* offered);

  const Tiling& tiling_;
  std::vector<State> states_;
  Grid<double> borders_;
};

}  // namespace wayfield
