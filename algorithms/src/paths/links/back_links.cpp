// A cell links to the first neighbour that is nearer and whose step adds up to its distance. Free
// terrain and rounding leave plateaus without such a neighbour; those are linked breadth first from
// where routes enter them. Links thus depend on the distances alone, and cannot form a cycle.

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <utility>

#include "grid/progress.hpp"
#include "grid/threads.hpp"
#include "paths/graph/stencil.hpp"
#include "paths/input/checks.hpp"
#include "paths/links/tight_steps.hpp"
#include "wayfield/format.hpp"
#include "wayfield/links.hpp"

namespace wayfield {
namespace {

/// Six rows of this width stay in the first-level cache.
constexpr Size block{512, 128};

template <class Visit>
void for_each_pending(const Grid<std::uint8_t>& links, Visit visit) {
  const std::uint8_t* end = links.data() + links.size();
  for (const std::uint8_t* at = links.data(); at != end; ++at) {
    at = static_cast<const std::uint8_t*>(std::memchr(at, link_pending, end - at));
    if (at == nullptr) return;
    const auto index = static_cast<std::int32_t>(at - links.data());
    const auto width = static_cast<std::int32_t>(links.cols());
    visit(Cell{index % width, index / width});
  }
}

/// Returns how many pending cells it linked.
std::int64_t link_plateaus(Grid<std::uint8_t>& links, const Grid<std::uint8_t>& level_steps,
                           Stencil stencil, Progress& progress) {
  const Size size = size_of(links);
  std::vector<std::pair<Cell, int>> entrances;
  for_each_pending(links, [&](Cell cell) {
    for (unsigned steps = level_steps(cell.y, cell.x); steps != 0; steps &= steps - 1) {
      const Cell before = cell + directions[std::countr_zero(steps)];
      if (links(before.y, before.x) == link_pending) continue;
      entrances.emplace_back(cell, std::countr_zero(steps));
      return;
    }
  });

  std::vector<Cell> ring;
  for (const auto& [cell, direction] : entrances) {
    links(cell.y, cell.x) = link_toward[direction];
    ring.push_back(cell);
  }
  std::int64_t linked = 0;
  ProgressTally tally(progress);
  for (std::vector<Cell> next_ring; !ring.empty(); ring.swap(next_ring), next_ring.clear()) {
    linked += std::ssize(ring);
    tally.add(ring.size());
    // Direction by direction, so that straight steps win over diagonal ones.
    for (int direction = 0; direction < stencil.degree(); ++direction) {
      const int back = opposite_of(direction);
      for (const Cell cell : ring) {
        const Cell next = cell + directions[direction];
        if (size.contains(next) && links(next.y, next.x) == link_pending &&
            (level_steps(next.y, next.x) >> back & 1) != 0) {
          links(next.y, next.x) = link_toward[back];
          next_ring.push_back(next);
        }
      }
    }
  }
  return linked;
}

}  // namespace

Grid<std::uint8_t> back_links(const CostView& costs, const Seeds& seeds, GridView<double> distances,
                              const Rule& rule, const Control& control) {
  const Size size = costs.size();
  check_field_input(costs, seeds, rule, size_of(distances), "distance field");

  Progress progress(control, size.cells());
  Grid<std::uint8_t> links = allocate_grid<std::uint8_t>(size);
  Grid<std::uint8_t> level_steps(size.height, size.width);  // Mostly never touched.
  const TightSteps job{costs, distances, rule, links, level_steps};
  const std::int64_t across = (size.width - 1) / block.width + 1;
  const std::int64_t down = (size.height - 1) / block.height + 1;
  std::atomic<std::int64_t> pending{0};
  for_each_piece(usable_threads(control), across * down, 1, [&](std::int64_t index, auto /*end*/) {
    const Cell origin{static_cast<int>(index % across) * block.width,
                      static_cast<int>(index / across) * block.height};
    const Size piece{std::min(block.width, size.width - origin.x),
                     std::min(block.height, size.height - origin.y)};
    pending += find_tight_steps(job, origin, piece);
    progress.advance(piece.cells());
  });

  for (std::size_t i = 0; const Cell source : seeds.sources()) {
    const double start = seeds.start(i++);
    const double distance = distances(source.y, source.x);
    // Another source may reach it for less, and its start may lie past the maximum cost.
    if (start > 0 && (distance < start || distance == infinity)) continue;
    if (distance != start) {
      throw CellError("source", source, "is not at distance " + to_string(Decimal{start}));
    }
    if (std::exchange(links(source.y, source.x), link_source) == link_pending) --pending;
  }
  if (pending > 0 && link_plateaus(links, level_steps, stencil_of(rule), progress) < pending) {
    for_each_pending(links, [](Cell cell) {
      throw CellError("cell", cell,
                      "has a distance that these costs, sources and rule do not give");
    });
  }
  progress.finish();
  return links;
}

FlowField flow_field(const CostView& costs, const Seeds& goals, const DistanceOptions& options) {
  DistanceOptions backward = options;
  backward.rule = reversed(options.rule);
  FlowField flow;
  flow.distances = distance_field(costs, goals, backward);
  backward.control.progress = nullptr;  // It has reached 1, and must not start again.
  flow.links = back_links(costs, goals, view_of(flow.distances), backward.rule, backward.control);
  return flow;
}

}  // namespace wayfield
