// Sight by its definition: walk the Bresenham line to each cell, and stop at the first wall. A view
// of n cells takes up to n^1.5 steps. This is the oracle for everything faster.

#include <array>

#include "sight/variants.hpp"
#include "wayfield/cell_line.hpp"

namespace wayfield {
namespace {

/// The wall, if any, that stops a line on its step from `before` to `cell`.
std::optional<Cell> obstacle(const Scene& scene, Cell before, Cell cell, Cell target) {
  const WallBits& walls = scene.walls;
  const Cell beside{cell.x, before.y};
  const bool diagonal = cell.x != before.x && cell.y != before.y;
  if (scene.rule.close_gaps && diagonal && walls.at(beside) && walls.at({before.x, cell.y})) {
    return beside;
  }
  if (walls.at(cell) && !(scene.rule.light_walls && cell == target)) return cell;
  return std::nullopt;
}

LineOfSight look(const Scene& scene, Segment segment) {
  if (!check_segment(scene, segment)) return {};
  const LineOfSight line = walk_line(scene, segment);
  return line.clear || is_lit_from_beside(scene, segment, lines_of_sight_by_cell)
             ? LineOfSight{true}
             : line;
}

}  // namespace

LineOfSight walk_line(const Scene& scene, Segment segment, std::uint64_t first_step) {
  const CellLine line = bresenham_line(segment.from, segment.to);
  // The line back has the same cells, but for ties, which fall on the target's side.
  CellLine line_back = line;
  line_back.error = line.run / 2;
  auto there = line.slice(first_step - 1, line.count).begin();
  auto back = line_back.slice(first_step - 1, line.count).begin();
  const auto step = [&](CellLine::Iterator& along) {
    const Cell before = *along;
    return obstacle(scene, before, *++along, segment.to);
  };
  for (std::uint64_t i = first_step; i < line.count; ++i) {
    if (const auto wall = step(there)) return {false, wall};
    if (!scene.rule.symmetric) continue;
    if (const auto wall = step(back)) return {false, wall};
  }
  return {true};
}

bool is_lit_from_beside(const Scene& scene, Segment segment, FindLinesOfSight find_lines) {
  const auto [viewer, wall] = segment;
  if (!scene.rule.light_walls || !scene.walls.at(wall)) return false;
  const Cell nearer{std::clamp(viewer.x, wall.x - 1, wall.x + 1),
                    std::clamp(viewer.y, wall.y - 1, wall.y + 1)};
  for (const Cell beside : {nearer, Cell{nearer.x, wall.y}, Cell{wall.x, nearer.y}}) {
    if (scene.walls.at(beside)) continue;
    LineOfSight line;
    find_lines(scene, std::array{Segment{viewer, beside}}, &line);
    if (line.clear) return true;
  }
  return false;
}

void lines_of_sight_by_cell(const Scene& scene, std::span<const Segment> segments,
                            LineOfSight* answers) {
  for (const Segment segment : segments) *answers++ = look(scene, segment);
}

Box view_by_rays(const Scene& scene, Cell viewer, Box window, BitGrid& seen, Progress& progress) {
  for (std::int32_t y = window.first.y; y <= window.last.y; ++y) {
    for (std::int32_t x = window.first.x; x <= window.last.x; ++x) {
      if (x % 1024 == 1023) progress.advance(0);
      if (look(scene, {viewer, {x, y}}).clear) {
        seen.rows.set(y - window.first.y, x - window.first.x, true);
      }
    }
    progress.advance(window.size().width);
  }
  return window.size();
}

}  // namespace wayfield
