#include "wayfield/wu_line.hpp"

#include <gtest/gtest.h>

#include <map>
#include <vector>

#include "maps/generate/random.hpp"
#include "wayfield/error.hpp"
#include "wayfield/lines.hpp"

namespace wayfield {
namespace {

static_assert(std::ranges::forward_range<WuLine> && std::ranges::view<WuLine>);

using Cells = std::vector<WeightedCell>;

Cells listed(const WuLine& line) {
  Cells cells;
  std::ranges::copy(line, std::back_inserter(cells));
  return cells;
}

/// Half of them lie on a grid of quarters, where ties and 45-degree lines are common.
std::vector<RealSegment> random_segments() {
  maps::Random random(2);
  std::vector<RealSegment> segments;
  for (int i = 0; i < 20000; ++i) {
    const auto next = [&] {
      return i % 2 == 0 ? random.unit() * 40 - 15 : random.below(24) / 4.0 - 2;
    };
    segments.push_back({{next(), next()}, {next(), next()}});
  }
  return segments;
}

TEST(WuLine, EachInnerStepSumsToOneAndIsCentredOnTheLine) {
  for (const auto& [from, to] : random_segments()) {
    const WuLine line = wu_line(from, to);
    const auto along = [&](Point point) { return line.steep ? point.y : point.x; };
    const auto across = [&](Point point) { return line.steep ? point.x : point.y; };
    std::map<double, double> sums;
    std::map<double, double> centres;
    for (const auto [cell, weight] : line) {
      sums[along(centre_of(cell))] += weight;
      centres[along(centre_of(cell))] += weight * across(centre_of(cell));
    }
    double total = 0;
    for (const auto& [step, sum] : sums) {
      total += sum;
      const double share = (step - along(from)) / (along(to) - along(from));
      if (!(share >= 0 && share <= 1)) continue;
      ASSERT_EQ(sum, 1);
      ASSERT_NEAR(centres[step], std::lerp(across(from), across(to), share), 1e-9);
    }
    ASSERT_NEAR(total, std::abs(along(to) - along(from)) + 1, 1e-9);
  }
}

TEST(WuLine, ItsTransposeHasTransposedWeights) {
  for (const auto& [from, to] : random_segments()) {
    Cells cells = listed(wu_line({from.y, from.x}, {to.y, to.x}));
    for (WeightedCell& each : cells) std::swap(each.cell.x, each.cell.y);
    ASSERT_EQ(cells, listed(wu_line(from, to)));
  }
}

TEST(WuLine, ClippedIsUnclippedRestrictedToTheCanvas) {
  const Size canvas{7, 3};
  for (const auto& [from, to] : random_segments()) {
    Cells cells = listed(wu_line(from, to));
    std::erase_if(cells, [&](WeightedCell each) { return !canvas.contains(each.cell); });
    ASSERT_EQ(listed(wu_line(from, to).clipped(canvas)), cells);
  }
}

TEST(WuLine, KnownCells) {
  EXPECT_EQ(listed(wu_line({2.5, 3.2}, {2.5, 3.2})), (Cells{{{3, 3}, 1}}));
  EXPECT_EQ(listed(wu_line({2, 3}, {0, 3})), (Cells{{{2, 3}, 1}, {{1, 3}, 1}, {{0, 3}, 1}}));
  EXPECT_EQ(listed(wu_line({0.25, 0}, {1.5, 0})),
            (Cells{{{0, 0}, 0.75}, {{1, 0}, 1}, {{2, 0}, 0.5}}));
  EXPECT_EQ(listed(wu_line({-0.5, 0}, {-0.5, 1})),
            (Cells{{{-1, 0}, 0.5}, {{0, 0}, 0.5}, {{-1, 1}, 0.5}, {{0, 1}, 0.5}}));
  // 49 * (1 / 49) is not 1 in floating point.
  EXPECT_EQ(listed(wu_line({0, 0}, {49, 1}).clipped(Box({49, -5}, {49, 5}))),
            (Cells{{{49, 1}, 1}}));
}

TEST(WuLine, FarEndPointsCostOnlyTheVisibleSteps) {
  const WuLine line = wu_line({-0x1p30, 0.5}, {0x1p30, 0.5}).clipped(Size{2, 1});
  EXPECT_EQ(line.steps(), 2);
  EXPECT_EQ(listed(line), (Cells{{{0, 0}, 0.5}, {{1, 0}, 0.5}}));
  EXPECT_LE(wu_line({-0x1p30, -0x1p30}, {0x1p30, 0x1p30}).clipped(Size{1 << 30, 2}).steps(), 4);
}

TEST(TraceLine, RefusesEndPointsThatAreNotCoordinates) {
  for (const Variant& variant : line_variants()) {
    for (const double bad : {infinity, -infinity, std::nan(""), 0x1p31, -1e300}) {
      EXPECT_THROW((void)trace_line({{0, 0}, {1, bad}}, {std::string(variant.name)}), InputError);
    }
    EXPECT_THROW((void)trace_line({{0, 0}, {0x1p30, 0}}, {std::string(variant.name)}), InputError);
  }
}

TEST(TraceLine, RoundsRealEndPointsHalvesUpward) {
  EXPECT_EQ(trace_line({{-0.5, -0.6}, {0.49999999999999994, -1.5}}), (Cells{{{0, -1}, 1}}));
}

}  // namespace
}  // namespace wayfield
