#include "paths/tiled/tile_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grid/threads.hpp"

namespace wayfield {

TileSearch::TileSearch(Tiling tiling, const Seeds& seeds, Distances distances, int workers,
                       double delta, Progress& progress)
    : tiling_(tiling),
      distances_(distances),
      progress_(progress),
      states_(tiling_, TileStates::Reach::whole),
      queues_(workers, delta),
      delta_(delta),
      work_(workers) {
  sort_by_tile(seeds);
  for (std::size_t first = 0; first < seeds_.size();) {
    const Cell tile = tiling_.owner_of(seeds_[first].cell);
    const std::span<const Reached> own = seeds_in(tile);
    const WokenTile woken{std::ranges::min(own, {}, &Reached::distance).distance, tile};
    states_.wake(woken);
    first += own.size();
    queues_.add(static_cast<int>((first - 1) * workers / seeds_.size()), woken);
  }
}

/// A counting sort: the sources may be half of all cells.
void TileSearch::sort_by_tile(const Seeds& seeds) {
  const auto tile_of = [&](Cell cell) { return tiling_.index_of(tiling_.owner_of(cell)); };
  first_seed_.resize(tiling_.grid().cells() + 1);
  for (const Cell source : seeds.sources()) ++first_seed_[tile_of(source)];
  std::partial_sum(first_seed_.begin(), first_seed_.end(), first_seed_.begin());
  seeds_.resize(seeds.size());
  for (std::size_t i = 0; const Cell source : seeds.sources()) {
    seeds_[--first_seed_[tile_of(source)]] = {seeds.start(i++), source};
  }
}

std::span<const Reached> TileSearch::seeds_in(Cell tile) const {
  const std::size_t index = tiling_.index_of(tile);
  return {seeds_.data() + first_seed_[index], seeds_.data() + first_seed_[index + 1]};
}

void TileSearch::plan_prefetch(TileVisit& visit, std::optional<Cell> upcoming,
                               const TileKernel& kernel) const {
  if (visit.first) visit.prefetcher.add(visit.distances, visit.area.owned);
  if (!upcoming) return;
  const TileArea area = tiling_.area_of(*upcoming);
  kernel.plan_prefetch(area, visit.prefetcher);
  if (states_.was_visited(*upcoming))
    visit.prefetcher.add(distances_.from(area.origin), area.owned);
}

void TileSearch::work(int worker, TileKernel& kernel) {
  // Progress is one counter for all threads, which must not become their meeting point.
  constexpr std::uint64_t visits_per_report = 16;
  std::int64_t unreported = 0;
  WorkCounters work;
  double bucket_end = 0;
  TileVisit visit;
  std::vector<WokenTile> woken;
  queues_.join();
  while (const auto next = queues_.next(worker, woken)) {
    woken.clear();
    if (!states_.begin_visit(*next, visit)) continue;
    visit.area = tiling_.area_of(next->tile);
    visit.distances = distances_.from(visit.area.origin);
    visit.seeds = visit.first ? seeds_in(next->tile) : std::span<const Reached>();
    plan_prefetch(visit, queues_.upcoming(worker), kernel);
    kernel.settle(visit);
    states_.end_visit(next->tile, visit.borders, woken);

    ++work.tile_visits;
    if (next->key >= bucket_end) {
      ++work.buckets;
      bucket_end = next->key + delta_;
    }
    unreported += visit.first ? visit.area.owned.cells() : 0;
    if (work.tile_visits % visits_per_report == 0) progress_.advance(std::exchange(unreported, 0));
  }
  work.relaxations = kernel.relaxations();
  work_[worker] = work;
}

WorkCounters TileSearch::finish() {
  const Size grid = tiling_.grid();
  const std::int64_t bands_per_piece = (1 << 16) / tiling_.side() / tiling_.map().width + 1;
  for_each_piece(static_cast<int>(work_.size()), grid.height, bands_per_piece,
                 [&](int begin, int end) {
                   for (Cell tile{0, begin}; tile.y < end; ++tile.y) {
                     progress_.advance(0);
                     for (tile.x = 0; tile.x < grid.width; ++tile.x) {
                       if (states_.was_visited(tile)) continue;
                       // Unvisited tiles side by side are filled together, in long rows.
                       const Cell first = tiling_.area_of(tile).origin;
                       while (tile.x + 1 < grid.width && !states_.was_visited({tile.x + 1, tile.y}))
                         ++tile.x;
                       const TileArea last = tiling_.area_of(tile);
                       for (int y = first.y; y < first.y + last.owned.height; ++y) {
                         std::fill_n(&distances_[{first.x, y}],
                                     last.origin.x + last.owned.width - first.x, infinity);
                       }
                     }
                   }
                 });

  WorkCounters total;
  for (const WorkCounters& work : work_) {
    total.relaxations += work.relaxations;
    total.tile_visits += work.tile_visits;
    total.buckets = std::max(total.buckets, work.buckets);
  }
  return total;
}

}  // namespace wayfield
