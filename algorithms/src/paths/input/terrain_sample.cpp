#include "paths/input/terrain_sample.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "grid/wall_test.hpp"

namespace wayfield {

namespace {

/// Roberts's R2 sequence covers a map evenly, and falls in step with no pattern on it.
Cell scattered(std::uint32_t index, Size size) {
  return {static_cast<std::int32_t>(std::uint64_t{index * 3242174889U} * size.width >> 32),
          static_cast<std::int32_t>(std::uint64_t{index * 2447445414U} * size.height >> 32)};
}

constexpr int window_side = 48;
/// One bit for each cell, between two empty rows.
using BitRows = std::array<std::uint64_t, window_side + 2>;

BitRows flood(const BitRows& open, BitRows reached) {
  for (bool grew = true; grew;) {
    grew = false;
    for (int i = 0; i < 2 * window_side; ++i) {
      const int y = i < window_side ? i + 1 : 2 * window_side - i;
      std::uint64_t row = open[y] & (reached[y - 1] | reached[y] | reached[y + 1]);
      for (int hop = 0; hop < 4; ++hop) row |= open[y] & (row << 1 | row >> 1);
      grew |= std::exchange(reached[y], row) != row;
    }
  }
  return reached;
}

}  // namespace

TerrainSample sample_terrain(const CostView& costs) {
  constexpr std::int64_t most_blocks = 512;
  constexpr std::int64_t cells_per_block = 32;
  const Size size = costs.size();
  const std::int64_t blocks = std::min(most_blocks, size.cells() / cells_per_block + 1);

  std::array<double, most_blocks> positive;
  int positives = 0;
  int open = 0;
  int open_blocks = 0;
  double roughness = 0;
  costs.visit([&]<class T>(GridView<T> cells) {
    const WallTest<T> walls(costs.wall());
    for (std::uint32_t block = 1; block <= blocks; ++block) {
      const Cell corner = scattered(block, size);
      const auto cost_at = [&](int dx, int dy) {
        return walls.cost(cells(std::min<std::int64_t>(corner.y + dy, size.height - 1),
                                std::min<std::int64_t>(corner.x + dx, size.width - 1)));
      };
      const double here = cost_at(0, 0);
      if (here == infinity) continue;
      ++open;
      if (here > 0) positive[positives++] = here;
      if (std::max({cost_at(1, 0), cost_at(0, 1), cost_at(1, 1)}) == infinity) continue;
      ++open_blocks;
      const double beside = cost_at(1, 1);
      if (here != beside) roughness += std::abs(here - beside) / (here + beside);
    }
  });

  TerrainSample sample;
  if (positives > 0) {
    std::nth_element(positive.begin(), positive.begin() + positives / 4,
                     positive.begin() + positives);
    sample.cheap_cost = positive[positives / 4];
  }
  if (open > 0) sample.openness = static_cast<double>(open_blocks) / open;
  if (open_blocks > 0) sample.roughness = roughness / open_blocks;
  return sample;
}

double sample_connectedness(const CostView& costs) {
  const Size size = costs.size();
  const Size window{std::min(window_side, size.width), std::min(window_side, size.height)};
  const auto windows = std::clamp<std::int64_t>(size.cells() >> 16, 1, 16);
  int open_cells = 0;
  int reached_cells = 0;
  for (std::uint32_t index = 1; index <= windows; ++index) {
    const Cell corner =
        scattered(index, {size.width - window.width + 1, size.height - window.height + 1});
    BitRows open{};
    std::array<double, window_side> row;
    for (int y = 0; y < window.height; ++y) {
      costs.read_row({corner.x, corner.y + y}, window.width, row.data());
      for (int x = 0; x < window.width; ++x) open[y + 1] |= std::uint64_t{row[x] < infinity} << x;
    }
    BitRows middle{};
    middle[window.height / 2 + 1] = std::uint64_t{7} << window.width / 2;
    const BitRows reached = flood(open, middle);
    if (reached == BitRows{}) continue;
    for (const std::uint64_t cells : open) open_cells += std::popcount(cells);
    for (const std::uint64_t cells : reached) reached_cells += std::popcount(cells);
  }
  return open_cells == 0 ? 1 : static_cast<double>(reached_cells) / open_cells;
}

}  // namespace wayfield
