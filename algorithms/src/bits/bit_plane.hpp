#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wayfield/segment.hpp"

namespace wayfield {

/// One bit a cell, laid out for lines that run along one axis. The other axis is cut into strips
/// of 64 cells. A word is one step of one strip, and a strip's words follow each other, so one
/// vector holds several steps of a line.
class BitPlane {
 public:
  /// A vector may reach this many words past either end of a strip.
  static constexpr int overhang = 8;

  /// All zero.
  BitPlane(std::int32_t steps, std::int32_t across)
      : last_strip_((across - 1) / 64),
        // Strips a power of two apart would compete for the same sets of the cache.
        stride_(steps | 8),
        words_((last_strip_ + 1) * stride_ + 2 * overhang) {}

  [[nodiscard]] std::uint64_t* strip(std::int64_t index) {
    return words_.data() + overhang + index * stride_;
  }
  [[nodiscard]] const std::uint64_t* strip(std::int64_t index) const {
    return words_.data() + overhang + index * stride_;
  }
  [[nodiscard]] std::int64_t last_strip() const { return last_strip_; }
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }

  [[nodiscard]] bool get(std::int32_t step, std::int32_t across) const {
    return ((strip(across >> 6)[step] >> (across & 63)) & 1) != 0;
  }
  void set(std::int32_t step, std::int32_t across, bool value) {
    std::uint64_t& word = strip(across >> 6)[step];
    word = (word & ~(std::uint64_t{1} << (across & 63))) | std::uint64_t{value} << (across & 63);
  }

 private:
  std::int64_t last_strip_;
  std::ptrdiff_t stride_;
  std::vector<std::uint64_t> words_;
};

/// A grid of bits in both layouts: `rows` steps along y, and `columns` along x.
struct BitGrid {
  explicit BitGrid(Size cells)
      : size(cells), rows(cells.height, cells.width), columns(cells.width, cells.height) {}

  /// The plane for lines whose longer axis is y if `steep`, else x.
  [[nodiscard]] BitPlane& along(bool steep) { return steep ? rows : columns; }
  [[nodiscard]] const BitPlane& along(bool steep) const { return steep ? rows : columns; }

  Size size;
  BitPlane rows;
  BitPlane columns;
};

/// Sets in `to` the bits of `from`, which has the other layout, in every 64x64 tile that `area`
/// touches. The area's x is the step of `from`.
void merge_transposed(const BitPlane& from, BitPlane& to, Box area);

}  // namespace wayfield
