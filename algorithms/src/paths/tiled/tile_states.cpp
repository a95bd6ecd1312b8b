#include "paths/tiled/tile_states.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

namespace wayfield {

TileStates::TileStates(const Tiling& tiling, Reach reach)
    : tiling_(tiling), states_(tiling.grid().cells()), borders_(states_.size(), 4 * tiling.side()) {
  if (reach == Reach::whole) advise_huge_pages(borders_.data(), borders_.size() * sizeof(double));
}

bool TileStates::begin_visit(WokenTile woken, TileVisit& visit) {
  const std::int32_t index = tiling_.index_of(woken.tile);
  State& state = states_[index];
  const std::lock_guard lock(state.lock);
  if (state.in_visit || state.key != woken.key) return false;
  state.in_visit = true;
  state.key = infinity;
  ++state.chain;
  visit.first = !state.visited;
  state.visited.store(true, std::memory_order_relaxed);
  visit.borders.lowered = std::exchange(state.lowered, {});
  for (const Side side : sides) {
    double* distances = visit.borders.distances[side].data();
    if (state.known[side]) {
      std::copy_n(border(index, side), tiling_.side(), distances);
    } else {
      std::fill_n(distances, tiling_.side(), infinity);
    }
  }
  return true;
}

MergedBorder TileStates::merge(std::int32_t index, Side side, const double* offered) {
  double* known = border(index, side);
  if (!std::exchange(states_[index].known[side], true))
    std::fill_n(known, tiling_.side(), infinity);
  return merge_border(known, offered, tiling_.side());
}

void TileStates::end_visit(Cell tile, const Borders& borders, std::vector<WokenTile>& woken) {
  std::uint32_t chain = 0;
  {
    const std::int32_t index = tiling_.index_of(tile);
    State& state = states_[index];
    const std::lock_guard lock(state.lock);
    for (const Side side : sides) {
      if (borders.lowered[side] == 0) continue;
      merge(index, side, borders.distances[side].data());
    }
    state.in_visit = false;
    chain = state.chain;
    if (state.key < infinity) woken.push_back({state.key, tile});
  }
  for (const Side side : sides) {
    const auto neighbour = tiling_.neighbour(tile, side);
    if (!neighbour || borders.lowered[side] == 0) continue;
    const std::int32_t index = tiling_.index_of(*neighbour);
    State& state = states_[index];
    const std::lock_guard lock(state.lock);
    const auto [lowered, least] = merge(index, opposite(side), borders.distances[side].data());
    if (lowered == 0) continue;
    state.lowered[opposite(side)] |= lowered;
    state.chain = std::max(state.chain, chain);
    if (least >= state.key) continue;
    state.key = least;
    if (!state.in_visit) woken.push_back({least, *neighbour});
  }
}

void TileStates::forget(Cell tile) { std::construct_at(&states_[tiling_.index_of(tile)]); }

std::uint64_t TileStates::span() const {
  return std::ranges::max_element(states_, {}, &State::chain)->chain;
}

}  // namespace wayfield
