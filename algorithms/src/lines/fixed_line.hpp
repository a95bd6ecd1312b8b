#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "lines/clipped_lines.hpp"

namespace wayfield {

/// A Bresenham line of at most `exact_steps` in fixed point, restated to run up its longer axis.
/// Step i is at `along` + i, and at `across` + ((offset + i * slope) >> point) on the other axis.
///
/// The true offset is kept at least 2^-33 from every whole number, on the side where ties belong.
/// Offset and slope are each off by about 2^-48, so the cells are exact.
struct FixedLine {
  static constexpr int point = 48;
  static constexpr auto one = static_cast<double>(std::int64_t{1} << point);

  /// 1 if the longer axis is y, else 0.
  std::int64_t steep;
  /// From the corner of the band.
  std::int64_t along;
  std::int64_t across;
  std::int64_t count;
  std::int64_t offset;
  std::int64_t slope;
};

[[nodiscard]] inline FixedLine fixed_line(const CellLine& slice, Cell corner) {
  const std::int64_t x = slice.first.x - corner.x;
  const std::int64_t y = slice.first.y - corner.y;
  const std::int64_t steep = slice.major.y & 1;
  const std::int64_t along = x + ((y - x) & -steep);
  // All ones where the line runs toward smaller coordinates.
  const std::int64_t backward = (slice.major.x + slice.major.y) >> 1;
  const std::int64_t falling = (slice.minor.x + slice.minor.y) >> 1;
  const auto count = static_cast<std::int64_t>(slice.count);
  const std::int64_t skipped = (count - 1) & backward;
  // By way of signed integers, which convert in one instruction.
  const auto real = [](std::uint64_t whole) {
    return static_cast<double>(static_cast<std::int64_t>(whole));
  };
  const double unit = FixedLine::one / real(slice.run);
  const auto start = static_cast<std::int64_t>((real(slice.error) + 0.5) * unit);
  const auto slope = static_cast<std::int64_t>(real(slice.rise) * unit);
  return {steep,
          along - skipped,
          x + y - along - falling,
          count,
          (start + skipped * slope) ^ falling,
          slope * ((backward ^ falling) | 1)};
}

/// The fixed lines of a chunk of segments, field by field, so that vectors can set them up.
struct FixedLines {
  /// The count of a segment that must be clipped in integers and cut into slices.
  static constexpr int too_long = -1;

  FixedLines(std::span<const Segment> segments, Box box);

  [[nodiscard]] FixedLine operator[](std::size_t i) const {
    return {steep[i], along[i], across[i], count[i], offset[i], slope[i]};
  }

  std::array<std::int64_t, Band::chunk> steep, along, across, count, offset, slope;
};

/// Calls `draw(fixed_line)` for all of the band's lines.
template <class Draw>
[[gnu::always_inline]] inline void for_each_fixed_line(Band& band, const Draw draw) {
  const Box box = band.box;
  for (auto segments = band.next_whole(); !segments.empty(); segments = band.next_whole()) {
    const FixedLines lines(segments, box);
    for (std::size_t i = 0; i < segments.size(); ++i) {
      if (lines.count[i] > 0) draw(lines[i]);
      if (lines.count[i] != FixedLines::too_long) continue;
      for_each_slice(bresenham_line(segments[i].from, segments[i].to), box,
                     [&](const CellLine& slice) { draw(fixed_line(slice, box.first)); });
    }
  }
}

}  // namespace wayfield
