// A view as four cones (cone.cpp), each swept in the layout that suits it, and then trimmed to the
// radius.

#include <algorithm>

#include "sight/cone.hpp"
#include "sight/variants.hpp"

namespace wayfield {
namespace {

Cell transposed_if(bool swap, Cell cell) { return swap ? Cell{cell.y, cell.x} : cell; }

std::uint64_t bits_from(std::int64_t bit) {
  return bit > 63 ? 0 : ~std::uint64_t{0} << std::max<std::int64_t>(bit, 0);
}

/// Sweeps the two cones of one axis, and returns the box of their marks in the cells of `seen`.
Box sweep_axis(const Scene& scene, bool steep, Cell viewer, Box window, BitGrid& seen) {
  // From here on, x is along the axis.
  const Cell origin = transposed_if(steep, viewer);
  const Cell first = transposed_if(steep, window.first);
  const Cell last = transposed_if(steep, window.last);
  const auto sweep = [&](std::int64_t direction, std::int64_t steps) {
    const Cone cone{origin.x, origin.y,           direction,        first.x,
                    steps,    first.y - origin.y, last.y - origin.y};
    Extent extent = sweep_cone(cone, scene.rule, scene.walls.along(steep), seen.along(steep));
    extent.steps = std::min(extent.steps, steps);
    return extent;
  };
  const Extent behind = sweep(-1, origin.x - first.x);
  const Extent ahead = sweep(1, last.x - origin.x);
  const auto corner = [&](std::int64_t along, std::int64_t across) {
    return transposed_if(steep, {static_cast<std::int32_t>(origin.x - first.x + along),
                                 static_cast<std::int32_t>(origin.y - first.y + across)});
  };
  return {corner(-behind.steps, std::min(behind.least, ahead.least)),
          corner(ahead.steps, std::max(behind.most, ahead.most))};
}

/// Marks the walls that touch a seen open cell on the viewer's side, 64 at a time. `viewer`,
/// `marked` and `seen` are in the cells of `window`. Returns the box of all marks.
Box light_walls_from_beside(const BitPlane& walls, Box window, Cell viewer, Box marked,
                            BitPlane& seen) {
  const Box grown{{std::max(marked.first.x - 1, 0), std::max(marked.first.y - 1, 0)},
                  {std::min(marked.last.x + 1, window.size().width - 1),
                   std::min(marked.last.y + 1, window.size().height - 1)}};
  const int shift = window.first.x % 64;
  const auto walls_at = [&](std::int64_t strip, std::int32_t y) {
    const std::int64_t low = strip + window.first.x / 64;
    const std::int64_t high = std::min(low + 1, walls.last_strip());
    return walls.strip(low)[window.first.y + y] >> shift | walls.strip(high)[window.first.y + y]
                                                               << 1 << (63 - shift);
  };
  // The seen open cells of a row, and of the next one toward the viewer.
  const auto light_at = [&](std::int64_t strip, std::int32_t y) {
    const std::int32_t nearer = std::clamp(viewer.y, y - 1, y + 1);
    return (seen.strip(strip)[y] & ~walls_at(strip, y)) |
           (seen.strip(strip)[nearer] & ~walls_at(strip, nearer));
  };
  for (std::int64_t strip = grown.first.x / 64; strip <= grown.last.x / 64; ++strip) {
    const std::int64_t centre = viewer.x - strip * 64;
    const std::uint64_t inside = ~bits_from(std::int64_t{grown.last.x} + 1 - strip * 64);
    for (std::int32_t y = grown.first.y; y <= grown.last.y; ++y) {
      const std::uint64_t light = light_at(strip, y);
      std::uint64_t lit =
          light | (light << 1 & bits_from(centre + 1)) | (light >> 1 & ~bits_from(centre));
      if (centre < 0) lit |= light_at(strip - 1, y) >> 63;
      if (centre > 63) lit |= light_at(strip + 1, y) << 63;
      seen.strip(strip)[y] |= lit & inside & walls_at(strip, y);
    }
  }
  return grown;
}

void trim_to_radius(const Reach& reach, Cell viewer, Box marked, BitPlane& rows) {
  const auto further = [](std::int32_t centre, std::int32_t first, std::int32_t last) {
    return centre - first > last - centre ? first : last;
  };
  const Cell corner{further(viewer.x, marked.first.x, marked.last.x),
                    further(viewer.y, marked.first.y, marked.last.y)};
  if (reach.covers(viewer, corner)) return;
  for (std::int32_t y = marked.first.y; y <= marked.last.y; ++y) {
    const std::int64_t half = reach.half_width(y - viewer.y);
    for (std::int64_t strip = marked.first.x / 64; strip <= marked.last.x / 64; ++strip) {
      const std::int64_t centre = viewer.x - strip * 64;
      rows.strip(strip)[y] &= bits_from(centre - half) & ~bits_from(centre + half + 1);
    }
  }
}

}  // namespace

Box view_by_sweep(const Scene& scene, Cell viewer, Box window, BitGrid& seen, Progress& progress) {
  const Box shallow = sweep_axis(scene, false, viewer, window, seen);
  const Box steep = sweep_axis(scene, true, viewer, window, seen);
  merge_transposed(seen.columns, seen.rows, shallow);
  Box marked{{std::min(shallow.first.x, steep.first.x), std::min(shallow.first.y, steep.first.y)},
             {std::max(shallow.last.x, steep.last.x), std::max(shallow.last.y, steep.last.y)}};
  const Cell centre{viewer.x - window.first.x, viewer.y - window.first.y};
  seen.rows.set(centre.y, centre.x, true);
  if (scene.rule.light_walls) {
    marked = light_walls_from_beside(scene.walls.rows, window, centre, marked, seen.rows);
  }
  trim_to_radius(scene.reach, centre, marked, seen.rows);
  progress.advance(window.size().cells());
  return marked;
}

}  // namespace wayfield
