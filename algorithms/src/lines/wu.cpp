// Wu's lines, a block of steps at a time: one loop works out the cells and their values, which the
// compiler vectorises for each instruction set, and a second one raises the cells.

#include <limits>

#include "grid/simd_targets.hpp"
#include "lines/band.hpp"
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
    return static_cast<std::int32_t>(weight * ink + 0.5);
  } else {
    return static_cast<float>(weight > 0 ? weight * ink : -std::numeric_limits<double>::infinity());
  }
}

template <class T>
HWY_INLINE void raise(T& cell, Value<T> value) {
  const Value<T> before = cell;
  cell = static_cast<T>(value > before ? value : before);
}

template <class T>
HWY_INLINE void draw_line(const WuLine line, const Canvas<T> canvas) {
  const std::ptrdiff_t major = 1 + (canvas.stride - 1) * line.steep;
  const std::ptrdiff_t minor = canvas.stride + 1 - major;
  const double ink = canvas.ink;
  // A cell outside the band has no weight, and is moved inside so that it is safe to touch.
  const auto inside = [&](double cell) HWY_ATTR {
    return static_cast<std::int32_t>(std::min(std::max(cell, line.first_minor), line.last_minor));
  };
  double first_step = line.first_step;
  for (std::int64_t left = line.steps(); left > 0; left -= block, first_step += block) {
    HWY_ALIGN std::int32_t near_cells[block];
    HWY_ALIGN std::int32_t far_cells[block];
    HWY_ALIGN Value<T> near_values[block];
    HWY_ALIGN Value<T> far_values[block];
#pragma GCC unroll 1
    for (int i = 0; i < block; ++i) {
      const WuLine::Step step = line.at(std::min(first_step + i, line.last_step));
      near_cells[i] = inside(step.minor);
      far_cells[i] = inside(step.minor + 1);
      near_values[i] = value_of<T>(step.near, ink);
      far_values[i] = value_of<T>(step.far, ink);
    }
    T* cells = canvas.cells + static_cast<std::ptrdiff_t>(first_step) * major;
    const std::int64_t count = std::min<std::int64_t>(left, block);
    for (std::int64_t i = 0; i < count; ++i) {
      raise(cells[i * major + near_cells[i] * minor], near_values[i]);
      raise(cells[i * major + far_cells[i] * minor], far_values[i]);
    }
  }
}

template <class T>
HWY_INLINE void draw_lines(Band& band, const Canvas<T> canvas) {
  const Box box = band.box;
  for (auto segments = band.next_real(); !segments.empty(); segments = band.next_real()) {
    for (const RealSegment& segment : segments) {
      draw_line(wu_line(segment.from, segment.to).clipped(box), canvas);
    }
  }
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
