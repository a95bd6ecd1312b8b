#include "paths/tiled/tile_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grid/threads.hpp"

namespace wayfield {

TileSearch::TileSearch(const FieldProblem& problem, int side, double delta)
    : problem_(problem),
      ground_{problem.costs, problem.survey, problem.options.rule, problem.options.max_cost, side},
      tiling_(problem.costs.size(), side),
      states_(tiling_, TileStates::Reach::whole),
      queues_(problem.threads, delta),
      delta_(delta),
      sources_(problem.sources.size()),
      first_source_(tiling_.grid().cells() + 1),
      work_(problem.threads) {
  // A counting sort: the sources may be half of all cells.
  for (const Cell source : problem.sources)
    ++first_source_[tiling_.index_of(tiling_.owner_of(source))];
  std::partial_sum(first_source_.begin(), first_source_.end(), first_source_.begin());
  for (const Cell source : problem.sources) {
    const Cell tile = tiling_.owner_of(source);
    const std::size_t place = --first_source_[tiling_.index_of(tile)];
    sources_[place] = source;
    if (states_.wake_for_source(tile)) {
      queues_.add(static_cast<int>(place * problem.threads / sources_.size()), {0, tile});
    }
  }
}

std::span<const Cell> TileSearch::sources_in(Cell tile) const {
  const std::size_t index = tiling_.index_of(tile);
  return {sources_.data() + first_source_[index], sources_.data() + first_source_[index + 1]};
}

void TileSearch::work(int worker) {
  try {
    visit_tiles(worker);
  } catch (...) {
    queues_.abandon();
    throw;
  }
}

void TileSearch::plan_prefetch(TileVisit& visit, std::optional<Cell> upcoming) const {
  if (visit.first) visit.prefetcher.add(visit.rows, visit.stride, visit.area.owned);
  if (!upcoming) return;
  const TileArea area = tiling_.area_of(*upcoming);
  problem_.costs.visit([&](auto cells) {
    visit.prefetcher.add(cells.row(area.origin.y).data() + area.origin.x, cells.outerStride(),
                         area.extent);
  });
  if (states_.was_visited(*upcoming))
    visit.prefetcher.add(&problem_.distances[area.origin], visit.stride, area.owned);
}

void TileSearch::visit_tiles(int worker) {
  // Progress is one counter for all threads, which must not become their meeting point.
  constexpr std::uint64_t visits_per_report = 16;
  std::int64_t unreported = 0;
  const auto settler = TileSettler::make(ground_);
  WorkCounters work;
  double bucket_end = 0;
  TileVisit visit;
  std::vector<WokenTile> woken;
  queues_.join();
  while (const auto next = queues_.next(worker, woken)) {
    woken.clear();
    if (!states_.begin_visit(*next, visit)) continue;
    visit.area = tiling_.area_of(next->tile);
    visit.rows = &problem_.distances[visit.area.origin];
    visit.stride = problem_.distances.stride;
    visit.sources = visit.first ? sources_in(next->tile) : std::span<const Cell>();
    plan_prefetch(visit, queues_.upcoming(worker));
    settler->settle(visit);
    states_.end_visit(next->tile, visit.borders, woken);

    ++work.tile_visits;
    if (next->key >= bucket_end) {
      ++work.buckets;
      bucket_end = next->key + delta_;
    }
    unreported += visit.first ? visit.area.owned.cells() : 0;
    if (work.tile_visits % visits_per_report == 0)
      problem_.progress.advance(std::exchange(unreported, 0));
  }
  work.relaxations = settler->relaxations();
  work_[worker] = work;
}

WorkCounters TileSearch::finish() {
  const Size grid = tiling_.grid();
  const std::int64_t bands_per_piece = (1 << 16) / tiling_.side() / problem_.costs.size().width + 1;
  for_each_piece(problem_.threads, grid.height, bands_per_piece, [&](int begin, int end) {
    for (Cell tile{0, begin}; tile.y < end; ++tile.y) {
      problem_.progress.advance(0);
      for (tile.x = 0; tile.x < grid.width; ++tile.x) {
        if (states_.was_visited(tile)) continue;
        // Unvisited tiles side by side are filled together, in long rows.
        const Cell first = tiling_.area_of(tile).origin;
        while (tile.x + 1 < grid.width && !states_.was_visited({tile.x + 1, tile.y})) ++tile.x;
        const TileArea last = tiling_.area_of(tile);
        for (int y = first.y; y < first.y + last.owned.height; ++y) {
          std::fill_n(&problem_.distances[{first.x, y}], last.origin.x + last.owned.width - first.x,
                      infinity);
        }
      }
    }
  });

  WorkCounters total{.tile_span = problem_.options.counters != nullptr ? states_.span() : 0};
  for (const WorkCounters& work : work_) {
    total.relaxations += work.relaxations;
    total.tile_visits += work.tile_visits;
    total.buckets = std::max(total.buckets, work.buckets);
  }
  return total;
}

}  // namespace wayfield
