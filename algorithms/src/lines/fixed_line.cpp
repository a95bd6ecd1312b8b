// Setting up and clipping a short line costs more than drawing it, so both are done in a loop
// without branches, which the compiler vectorises for each instruction set. Below `exact_steps`,
// the line passes no closer than 2^-16 to a side of a cell, so doubles decide every cell exactly.

#include "lines/fixed_line.hpp"

#include <algorithm>
#include <cmath>

#include "grid/simd_targets.hpp"
#include "lines/rounded.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lines/fixed_line.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

void set_up(const Segment* HWY_RESTRICT segments, std::size_t count, Box box,
            FixedLines* HWY_RESTRICT lines) {
  const auto [left, top] = centre_of(box.first);
  const double width = box.size().width;
  const double height = box.size().height;
  for (std::size_t i = 0; i < count; ++i) {
    const double x = segments[i].from.x - left;
    const double y = segments[i].from.y - top;
    const double dx = segments[i].to.x - left - x;
    const double dy = segments[i].to.y - top - y;
    const bool steep = std::abs(dy) > std::abs(dx);
    const double run = steep ? dy : dx;
    const double rise = steep ? dx : dy;
    const double along = (steep ? y : x) + std::min(run, 0.0);
    const double across = (steep ? x : y) + (run < 0 ? rise : 0);
    const double steps = std::abs(run);
    const double unit = 1 / std::max(steps, 1.0);
    const double slope = unit * (run < 0 ? -rise : rise);
    // Half a cell rounds the true line; a quarter of a unit toward the start settles the ties.
    const double offset = 0.5 - std::copysign(unit / 4, rise);

    // Where it crosses the sides of the box, which is at an infinity if it has no slope.
    const double steps_per_cell = 1 / slope;
    const double one_side = (-across - offset) * steps_per_cell;
    const double other_side = ((steep ? width : height) - across - offset) * steps_per_cell;
    const double begin = std::ceil(std::max(std::min(one_side, other_side), std::max(-along, 0.0)));
    const double end = std::ceil(std::min(std::max(one_side, other_side),
                                          std::min((steep ? height : width) - along, steps + 1)));
    const bool drawn = (begin < end) & (steps < exact_steps);
    const double skipped = drawn ? begin : 0;
    const double moved = std::floor(offset + skipped * slope);
    lines->steep[i] = rounded(steep ? 1.0 : 0.0);
    lines->along[i] = rounded(along + skipped);
    lines->across[i] = rounded(across + moved);
    lines->count[i] = rounded(drawn                 ? end - begin
                              : steps < exact_steps ? 0.0
                                                    : FixedLines::too_long);
    lines->offset[i] = rounded((offset + skipped * slope - moved) * FixedLine::one);
    lines->slope[i] = rounded(slope * FixedLine::one);
  }
}

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(set_up);

FixedLines::FixedLines(std::span<const Segment> segments, Box box) {
  HWY_DYNAMIC_DISPATCH(set_up)(segments.data(), segments.size(), box, this);
}

}  // namespace wayfield
#endif
