#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "wayfield/cell.hpp"

namespace wayfield {

inline constexpr int largest_tile = 64;

/// One bit for each row, or each column, of a tile.
using LineMask = std::uint64_t;

/// Opposite sides differ in their lowest bit.
enum Side : std::uint8_t { left_side, right_side, top_side, bottom_side };
inline constexpr std::array<Side, 4> sides{left_side, right_side, top_side, bottom_side};
constexpr bool is_column(Side side) { return side < top_side; }
constexpr bool is_far(Side side) { return (side & 1U) != 0; }
constexpr Side opposite(Side side) { return static_cast<Side>(side ^ 1U); }

/// Where a tile lies on the map.
struct TileArea {
  Cell origin;
  /// With the column and the row that it shares with the next tiles.
  Size extent;
  /// Without them: the cells whose distances this tile writes.
  Size owned;
};

/// Cuts a map into square tiles that overlap by one cell. Every step, with the cells beside it,
/// then lies inside one tile, and tiles need to tell each other only their common border.
class Tiling {
 public:
  Tiling(Size map, int side)
      : map_(map),
        side_(side),
        grid_{std::max(map.width - 2, 0) / pitch() + 1, std::max(map.height - 2, 0) / pitch() + 1} {
  }

  [[nodiscard]] Size map() const { return map_; }
  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] int pitch() const { return side_ - 1; }
  /// How many tiles there are across and down.
  [[nodiscard]] Size grid() const { return grid_; }
  [[nodiscard]] std::int32_t index_of(Cell tile) const { return tile.y * grid_.width + tile.x; }

  [[nodiscard]] Cell owner_of(Cell cell) const {
    return {std::min(cell.x / pitch(), grid_.width - 1),
            std::min(cell.y / pitch(), grid_.height - 1)};
  }

  [[nodiscard]] TileArea area_of(Cell tile) const {
    const Cell origin{tile.x * pitch(), tile.y * pitch()};
    const Size extent{std::min(side_, map_.width - origin.x),
                      std::min(side_, map_.height - origin.y)};
    return {origin,
            extent,
            {tile.x + 1 < grid_.width ? pitch() : extent.width,
             tile.y + 1 < grid_.height ? pitch() : extent.height}};
  }

  [[nodiscard]] std::optional<Cell> neighbour(Cell tile, Side side) const {
    (is_column(side) ? tile.x : tile.y) += is_far(side) ? 1 : -1;
    return grid_.contains(tile) ? std::optional(tile) : std::nullopt;
  }

 private:
  Size map_;
  int side_;
  Size grid_;
};

}  // namespace wayfield
