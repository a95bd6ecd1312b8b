#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "paths/graph/stencil.hpp"
#include "paths/tiled/tiling.hpp"

namespace wayfield {

/// Spreads updates through a tile cell by cell, from a queue, for as long as its frontier stays
/// narrow. In a winding corridor a sweep would move a whole row of vectors to gain one cell.
class CorridorSearch {
 public:
  /// Past this many waiting cells, sweeps are quicker.
  static constexpr unsigned widest_frontier = 16;

  CorridorSearch(const Rule& rule, int side);

  /// Which cells of a row are open. All rows must be set before `run`.
  void set_open(int y, LineMask cells) { open_[y + 1] = cells; }

  /// At most `widest_frontier` cells may be added before `run`.
  void add(Cell cell) { queue_[tail_++] = pack(cell); }

  /// Returns the rows that it changed. Cells that still wait are left for `take`.
  template <class Lane>
  LineMask run(Lane* distances, const Lane* costs);

  [[nodiscard]] bool done() const { return head_ == tail_; }
  Cell take() { return unpack(queue_[head_++]); }
  [[nodiscard]] std::uint64_t relaxations() const { return relaxations_; }

 private:
  /// One word, so that the queue hands it on without a stall: a byte each for the column, the row,
  /// and the direction that the cell was reached from, as a bit.
  using Waiting = std::uint32_t;
  static Waiting pack(Cell cell) { return cell.x + cell.y * 256; }
  static Cell unpack(Waiting waiting) {
    return {static_cast<std::uint8_t>(waiting), static_cast<std::uint8_t>(waiting >> 8)};
  }

  /// For each pattern of open cells in a 3x3 block, the directions allowed from its middle.
  const std::array<std::uint8_t, 512>& ways_;
  Step step_;
  int side_;
  std::array<double, 8> lengths_;
  std::array<int, 8> offsets_;
  std::array<Waiting, 8> moves_;
  std::array<LineMask, largest_tile + 2> open_{};
  /// A ring, as long as its byte-sized indices can count.
  std::array<Waiting, 256> queue_;
  std::uint8_t head_ = 0;
  std::uint8_t tail_ = 0;
  std::uint64_t relaxations_ = 0;
};

}  // namespace wayfield
