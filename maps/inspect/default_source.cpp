#include "maps/inspect/default_source.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "wayfield/error.hpp"

namespace wayfield::maps {
namespace {

/// Open cells side by side in one row, as a node of a union-find forest of regions.
struct Run {
  std::int32_t y, begin, end;
  std::int32_t parent;
  std::int32_t cells;
};

std::int32_t region_of(std::vector<Run>& runs, std::int32_t run) {
  while (runs[run].parent != run) run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

void join(std::vector<Run>& runs, std::int32_t a, std::int32_t b) {
  const auto [kept, joined] = std::minmax({region_of(runs, a), region_of(runs, b)});
  if (kept == joined) return;
  runs[joined].parent = kept;
  runs[kept].cells += runs[joined].cells;
}

std::vector<Run> open_regions(const CostView& costs) {
  const Size size = costs.size();
  std::vector<Run> runs;
  std::vector<double> row(size.width);
  std::int32_t above = 0;
  for (std::int32_t y = 0; y < size.height; ++y) {
    costs.read_row({0, y}, size.width, row.data());
    const auto first = static_cast<std::int32_t>(runs.size());
    for (std::int32_t x = 0; x < size.width; ++x) {
      if (row[x] == infinity) continue;
      const std::int32_t begin = x;
      while (x + 1 < size.width && row[x + 1] != infinity) ++x;
      const auto run = static_cast<std::int32_t>(runs.size());
      runs.push_back({y, begin, x + 1, run, x + 1 - begin});
      while (above < first && runs[above].end <= begin) ++above;
      for (auto other = above; other < first && runs[other].begin <= x; ++other) {
        join(runs, run, other);
      }
    }
    above = first;
  }
  return runs;
}

}  // namespace

Cell open_cell_near(const CostView& costs, Cell near) {
  std::vector<Run> runs = open_regions(costs);
  if (runs.empty()) throw InputError("the map has no open cell");
  const auto largest = std::ranges::max_element(runs, {}, &Run::cells) - runs.begin();

  Cell nearest;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const Run& run : runs) {
    if (region_of(runs, run.parent) != largest) continue;
    const Cell cell{std::clamp(near.x, run.begin, run.end - 1), run.y};
    const std::int64_t dx = cell.x - near.x;
    const std::int64_t dy = cell.y - near.y;
    if (dx * dx + dy * dy < least) {
      least = dx * dx + dy * dy;
      nearest = cell;
    }
  }
  return nearest;
}

Cell default_source(const CostView& costs) {
  return open_cell_near(costs, {0, costs.size().height / 2});
}

}  // namespace wayfield::maps
