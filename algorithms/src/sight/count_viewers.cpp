#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

#include "bits/expand_bits.hpp"
#include "grid/threads.hpp"
#include "sight/variants.hpp"

namespace wayfield {
namespace {

/// Waking a thread takes about as long as this many views that end at the first few walls.
constexpr double views_per_thread = 200;
/// Open terrain of this many cells adds the time of one such view.
constexpr double cells_per_view = 20'000;
/// On a smaller map, threads that shared the counts would keep taking each other's cache lines.
constexpr std::int64_t most_cells_for_own_counts = 1 << 20;
/// Shared counts are locked in bands of this many rows.
constexpr std::int32_t band_rows = 32;

void clear(BitGrid& seen, Box marked) {
  const auto clear_plane = [](BitPlane& plane, Cell first, Cell last) {
    for (std::int32_t strip = first.y / 64; strip <= last.y / 64; ++strip) {
      std::fill(plane.strip(strip) + first.x, plane.strip(strip) + last.x + 1, 0);
    }
  };
  clear_plane(seen.columns, marked.first, marked.last);
  clear_plane(seen.rows, {marked.first.y, marked.first.x}, {marked.last.y, marked.last.x});
}

/// Adds a view whose window starts at `corner`, under the band locks if there are any.
void add_view(const BitPlane& rows, Box marked, Cell corner, GridRef<std::uint32_t> counts,
              std::vector<std::mutex>& locks) {
  const Canvas<std::uint32_t> canvas{span_of(counts).from(corner), 1};
  if (locks.empty()) {
    add_bits(rows, marked, canvas);
    return;
  }
  for (Box part = marked; part.first.y <= marked.last.y; part.first.y = part.last.y + 1) {
    const std::int32_t y = corner.y + part.first.y;
    part.last.y = std::min(marked.last.y, (y | (band_rows - 1)) - corner.y);
    const std::scoped_lock lock(locks[y / band_rows % locks.size()]);
    add_bits(rows, part, canvas);
  }
}

}  // namespace

void SightMap::count_viewers(const std::vector<Cell>& viewers, GridRef<std::uint32_t> counts,
                             const SightOptions& options) const {
  const FindView find_view = find_sight_code(options.algorithm).view;
  const Scene scene(*walls_, options.rule);
  check_output_size(size_of(counts), size());
  std::int64_t work = 0;
  for (const Cell viewer : viewers) {
    walls_->check_viewer(viewer, options.rule);
    work += scene.reach.window(viewer, size()).size().cells();
  }
  const auto views = static_cast<double>(viewers.size());
  const double busy = (views + static_cast<double>(work) / cells_per_view) / views_per_thread;
  const int threads = threads_worth(std::min(busy, views), options.control);
  Progress progress(options.control, work);

  const bool own_counts =
      size().cells() <= most_cells_for_own_counts && work > 16 * size().cells() * threads;
  std::vector<Grid<std::uint32_t>> partial(own_counts ? threads - 1 : 0);
  std::vector<std::mutex> locks(threads > 1 && !own_counts ? 256 : 0);
  for_each_piece(threads, counts.rows(), std::max(1, (1 << 20) / size().width),
                 [&](std::int64_t begin, std::int64_t end) {
                   counts.middleRows(begin, end - begin).setZero();
                 });
  // Neighbours in the list are often neighbours on the map, and are best left to one thread.
  const std::size_t grain = std::clamp<std::size_t>(viewers.size() / threads / 16, 1, 64);
  std::atomic<std::size_t> next{0};
  run_workers(threads, [&](int worker) {
    const bool apart = own_counts && worker > 0;
    if (apart) partial[worker - 1].setZero(counts.rows(), counts.cols());
    const GridRef<std::uint32_t> sums =
        apart ? GridRef<std::uint32_t>(partial[worker - 1]) : counts;
    BitGrid seen(scene.reach.largest_window(size()));
    for (std::size_t begin = 0; (begin = next.fetch_add(grain)) < viewers.size();) {
      for (const Cell viewer :
           std::span(viewers).subspan(begin, std::min(grain, viewers.size() - begin))) {
        const Box window = scene.reach.window(viewer, size());
        const Box marked = find_view(scene, viewer, window, seen, progress);
        add_view(seen.rows, marked, window.first, sums, locks);
        clear(seen, marked);
      }
    }
  });
  for (const Grid<std::uint32_t>& sums : partial) counts += sums;
  progress.finish();
}

Grid<std::uint32_t> SightMap::count_viewers(const std::vector<Cell>& viewers,
                                            const SightOptions& options) const {
  Grid<std::uint32_t> counts = allocate_grid<std::uint32_t>(size());
  count_viewers(viewers, counts, options);
  return counts;
}

}  // namespace wayfield
