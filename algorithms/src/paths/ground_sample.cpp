#include "paths/ground_sample.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "grid/wall_test.hpp"

namespace wayfield {

GroundSample sample_ground(const CostView& costs) {
  constexpr std::int64_t most_blocks = 512;
  constexpr std::int64_t cells_per_block = 32;
  const Size size = costs.size();
  const std::int64_t blocks = std::min(most_blocks, size.cells() / cells_per_block + 1);

  std::array<double, most_blocks> positive;
  int positives = 0;
  int open = 0;
  int roomy = 0;
  double roughness = 0;
  costs.visit([&]<class T>(GridView<T> cells) {
    const WallTest<T> walls(costs.wall());
    for (std::uint32_t block = 1; block <= blocks; ++block) {
      // Roberts's R2 sequence covers the map evenly, and falls in step with no pattern on it.
      const auto x = std::uint64_t{block * 3242174889U} * size.width >> 32;
      const auto y = std::uint64_t{block * 2447445414U} * size.height >> 32;
      const auto cost_at = [&](int dx, int dy) {
        return walls.cost(cells(std::min<std::int64_t>(y + dy, size.height - 1),
                                std::min<std::int64_t>(x + dx, size.width - 1)));
      };
      const double here = cost_at(0, 0);
      if (here == infinity) continue;
      ++open;
      if (here > 0) positive[positives++] = here;
      if (std::max({cost_at(1, 0), cost_at(0, 1), cost_at(1, 1)}) == infinity) continue;
      ++roomy;
      const double beside = cost_at(1, 1);
      if (here != beside) roughness += std::abs(here - beside) / (here + beside);
    }
  });

  GroundSample sample;
  if (positives > 0) {
    std::nth_element(positive.begin(), positive.begin() + positives / 4,
                     positive.begin() + positives);
    sample.cheap_cost = positive[positives / 4];
  }
  if (open > 0) sample.roominess = static_cast<double>(roomy) / open;
  if (roomy > 0) sample.roughness = roughness / roomy;
  return sample;
}

}  // namespace wayfield
