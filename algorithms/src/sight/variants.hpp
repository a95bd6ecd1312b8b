#pragma once

#include <cstdint>
#include <span>

#include "grid/progress.hpp"
#include "sight/reach.hpp"
#include "sight/wall_bits.hpp"
#include "wayfield/sight.hpp"

namespace wayfield {

/// What stays the same across the queries of one call.
struct Scene {
  Scene(const WallBits& map, const SightRule& chosen)
      : walls(map), rule(chosen), reach(chosen.radius) {}

  const WallBits& walls;
  SightRule rule;
  Reach reach;
};

/// Sets the bits of `seen.rows` for the cells that the viewer sees. `seen` starts all zero, and its
/// upper left cell is that of `window`. Returns a box, in the cells of `seen`, outside which both
/// of its planes are still zero.
using FindView = Box (*)(const Scene& scene, Cell viewer, Box window, BitGrid& seen,
                         Progress& progress);

/// Checks and answers each segment.
using FindLinesOfSight = void (*)(const Scene& scene, std::span<const Segment> segments,
                                  LineOfSight* answers);

Box view_by_rays(const Scene& scene, Cell viewer, Box window, BitGrid& seen, Progress& progress);
Box view_by_sweep(const Scene& scene, Cell viewer, Box window, BitGrid& seen, Progress& progress);

void lines_of_sight_by_cell(const Scene& scene, std::span<const Segment> segments,
                            LineOfSight* answers);
void lines_of_sight_by_vector(const Scene& scene, std::span<const Segment> segments,
                              LineOfSight* answers);

/// Whether the line is clear, the radius aside. The steps before `first_step` are known to be
/// clear.
[[nodiscard]] LineOfSight walk_line(const Scene& scene, Segment segment,
                                    std::uint64_t first_step = 1);

/// Whether the target is a wall that is lit by a seen open cell beside it, as `find_lines` sees
/// them.
[[nodiscard]] bool is_lit_from_beside(const Scene& scene, Segment segment,
                                      FindLinesOfSight find_lines);

/// Throws CellError for a bad end; otherwise says whether the target is within the radius.
[[nodiscard]] inline bool check_segment(const Scene& scene, Segment segment) {
  scene.walls.check_viewer(segment.from, scene.rule);
  scene.walls.check_on_map("target", segment.to);
  return scene.reach.covers(segment.from, segment.to);
}

/// Throws InputError unless the caller's grid is the size of the map.
void check_output_size(Size output, Size map);

struct SightCode {
  FindView view;
  FindLinesOfSight lines;
};

[[nodiscard]] const SightCode& find_sight_code(std::string_view algorithm);

}  // namespace wayfield
