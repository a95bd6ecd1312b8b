// Wu's lines in three passes, none of which waits on the one before: set up the lines; list their
// cells and values, in a loop that the compiler vectorises for each instruction set; raise the
// cells.

#include <array>
#include <limits>

#include "lines/band.hpp"
#include "lines/rounded.hpp"
#include "wayfield/wu_line.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lines/wu.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

constexpr int block = 16;

/// Bytes are worked out as 32-bit integers, to keep the lanes of a block alike.
template <class T>
using Value = std::conditional_t<std::is_integral_v<T>, std::int32_t, float>;

/// A weight of 0 must leave every cell as it is, negative ones too.
template <class T>
HWY_INLINE Value<T> value_of(double weight, double ink) {
  if constexpr (std::is_integral_v<T>) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround does not vectorise
    return static_cast<std::int32_t>(weight * ink + 0.5);
  } else {
    return static_cast<float>(weight > 0 ? weight * ink : -std::numeric_limits<double>::infinity());
  }
}

/// Steps that wait to be drawn, each a near and a far cell.
template <class T>
class Steps {
 public:
  Steps(Canvas<T> canvas, Cell corner) : canvas_(canvas), corner_(canvas.cells.offset(corner)) {}

  HWY_INLINE void add(const WuLine line) {
    const auto stride = static_cast<double>(canvas_.cells.stride(0));
    const double major = 1 + (stride - 1) * line.steep;
    const double minor = stride + 1 - major;
    double first_step = line.first_step;
    for (std::int64_t left = line.steps(); left > 0; left -= block, first_step += block) {
      if (count_ + block > room) flush();
      const double one = line.position_at(first_step);
      const double other = line.position_at(std::min(first_step + (block - 1), line.last_step));
      if (std::min(one, other) >= line.first_minor && std::max(one, other) < line.last_minor) {
        add_block<false>(line, first_step, major, minor);
      } else {
        add_block<true>(line, first_step, major, minor);
      }
      count_ += std::min<std::int64_t>(left, block);
    }
  }

  HWY_INLINE void flush() {
    T* cells = canvas_.cells.data_handle();
    const auto raise = [](T& cell, Value<T> value) HWY_ATTR {
      if constexpr (std::is_integral_v<T>) {
        // Hides where it came from, or the compiler would branch to save the store.
        std::int32_t known = cell;
        asm("" : "+r"(known));
        cell = static_cast<T>(std::max(known, value));
      } else {
        cell = value > cell ? value : cell;
      }
    };
    for (std::int64_t i = 0, end = count_; i < end; ++i) {
      raise(cells[near_cells_[i]], near_values_[i]);
      raise(cells[far_cells_[i]], far_values_[i]);
    }
    count_ = 0;
  }

 private:
  /// Few enough that drawing them overlaps with working out the next ones.
  static constexpr int room = 64;

  /// `major` and `minor` are the distances in memory between cells along the two axes.
  template <bool AtBorder>
  HWY_INLINE void add_block(const WuLine line, double first_step, double major, double minor) {
    const double ink = canvas_.ink;
    const std::int64_t corner = corner_;
    const std::int64_t start = count_;
#pragma GCC unroll 1
    for (int i = 0; i < block; ++i) {
      const double along = first_step + i;
      const WuLine::Step step = AtBorder ? line.at(along) : line.unclipped_at(along);
      // A cell outside the band has no weight, and is moved inside so that it is safe to touch.
      const auto offset = [&](double cell) HWY_ATTR {
        if (AtBorder) cell = std::min(std::max(cell, line.first_minor), line.last_minor);
        return rounded(along * major + cell * minor) - corner;
      };
      const std::int64_t near = offset(step.minor);
      near_cells_[start + i] = near;
      far_cells_[start + i] = AtBorder ? offset(step.minor + 1) : near + rounded(minor);
      near_values_[start + i] = value_of<T>(step.near, ink);
      far_values_[start + i] = value_of<T>(step.far, ink);
    }
  }

  Canvas<T> canvas_;
  /// Where the canvas starts, counted from the origin of the lines.
  std::int64_t corner_;
  std::int64_t count_ = 0;
  HWY_ALIGN std::int64_t near_cells_[room];
  HWY_ALIGN std::int64_t far_cells_[room];
  HWY_ALIGN Value<T> near_values_[room];
  HWY_ALIGN Value<T> far_values_[room];
};

/// The lines of a chunk of segments, field by field, so that vectors can set them up.
class Lines {
 public:
  HWY_INLINE Lines(std::span<const RealSegment> segments, Box box)
      : segments_(segments), box_(box) {
    const RealSegment* HWY_RESTRICT ends = segments.data();
    const auto [left, top] = centre_of(box.first);
    const auto [right, bottom] = centre_of(box.last);
    for (std::size_t i = 0; i < segments.size(); ++i) {
      const Point from{ends[i].from.x, ends[i].from.y};
      const Point to{ends[i].to.x, ends[i].to.y};
      const double width = std::abs(to.x - from.x);
      const double height = std::abs(to.y - from.y);
      const WuLine line = detail::wu_line_along(height > width, from, to);
      const double margin =
          std::min(std::min(std::min(from.x, to.x) - left, right - std::max(from.x, to.x)),
                   std::min(std::min(from.y, to.y) - top, bottom - std::max(from.y, to.y)));
      plain_[i] = width != height ? margin : -1;
      steep_[i] = height - width;
      low_[i] = line.low;
      high_[i] = line.high;
      anchor_[i] = line.anchor;
      slope_[i] = line.slope;
    }
  }

  [[nodiscard]] HWY_INLINE WuLine operator[](std::size_t i) const {
    if (plain_[i] < 0) return wu_line(segments_[i].from, segments_[i].to).clipped(box_);
    const bool steep = steep_[i] > 0;
    const Cell first = box_.first;
    const Cell last = box_.last;
    return {{},
            steep,
            false,
            low_[i],
            high_[i],
            anchor_[i],
            slope_[i],
            std::floor(low_[i]),
            std::ceil(high_[i]),
            static_cast<double>(first.y + (first.x - first.y) * steep),
            static_cast<double>(last.y + (last.x - last.y) * steep)};
  }

 private:
  using Field = std::array<double, Band::chunk>;

  std::span<const RealSegment> segments_;
  Box box_;
  /// Negative for a line at 45 degrees, or with an end outside the box.
  Field plain_;
  /// Positive if the longer axis is y.
  Field steep_;
  Field low_, high_, anchor_, slope_;
};

template <class T>
HWY_INLINE void draw_lines(Band& band, const Canvas<T> canvas) {
  Steps<T> steps(canvas, band.box.first);
  for (auto segments = band.next_real(); !segments.empty(); segments = band.next_real()) {
    const Lines lines(segments, band.box);
    for (std::size_t i = 0; i < segments.size(); ++i) steps.add(lines[i]);
  }
  steps.flush();
}

HWY_FLATTEN void draw_wu(Band& band, const AnyCanvas& canvas) {
  if (const auto* bytes = std::get_if<Canvas<std::uint8_t>>(&canvas)) {
    draw_lines(band, *bytes);
  } else {
    draw_lines(band, std::get<Canvas<float>>(canvas));
  }
}

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(draw_wu);

void paint_wu(Band& band, const AnyCanvas& canvas) { HWY_DYNAMIC_DISPATCH(draw_wu)(band, canvas); }

}  // namespace wayfield
#endif
