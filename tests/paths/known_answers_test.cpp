#include <gmock/gmock.h>

#include <fstream>
#include <queue>

#include "maps/generate/generators.hpp"
#include "maps/inspect/default_source.hpp"
#include "paths/random_case.hpp"
#include "wayfield/error.hpp"

namespace wayfield::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;

std::vector<double> cells_of(const Grid<double>& grid) {
  return {grid.data(), grid.data() + grid.size()};
}

std::vector<double> example(const std::string& name) {
  std::ifstream file(WAYFIELD_EXAMPLES "/" + name);
  std::vector<double> numbers;
  for (double number = 0; file >> number; file.ignore()) numbers.push_back(number);
  return numbers;
}

class KnownAnswer : public testing::TestWithParam<std::string> {
 protected:
  static void expect_field(const CostView& costs, const std::vector<Cell>& sources,
                           const std::vector<double>& expected, DistanceOptions options = {}) {
    options.algorithm = GetParam();
    try {
      EXPECT_THAT(cells_of(distance_field(costs, sources, options)), ElementsAreArray(expected));
    } catch (const Declined&) {
      EXPECT_THAT(GetParam(), testing::AnyOf("bfs", "queues"));
    }
  }
};

TEST_P(KnownAnswer, TheFoundingSwamp) {
  const maps::Map swamp = maps::generate("swamp:30");
  const Grid<double> costs = std::get<Grid<std::uint8_t>>(swamp.cells).cast<double>();
  EXPECT_EQ(cells_of(costs), example("swamp30-cost.csv"));
  expect_field(swamp.costs(), {{4, 15}}, example("swamp30-distance.csv"));
}

TEST_P(KnownAnswer, UnitCostsCountTheStepsOfBreadthFirstSearch) {
  const maps::Map map = maps::generate("obstacles:70x45");
  const Cell source = maps::default_source(map.costs());
  Grid<double> steps = Grid<double>::Constant(45, 70, infinity);
  steps(source.y, source.x) = 0;
  for (std::queue<Cell> queue({source}); !queue.empty(); queue.pop()) {
    const auto [x, y] = queue.front();
    for (const Cell next : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
      if (!map.size().contains(next) || map.costs().at(next) != 1) continue;
      if (steps(next.y, next.x) < infinity) continue;
      steps(next.y, next.x) = steps(y, x) + 1;
      queue.push(next);
    }
  }
  expect_field(map.costs(), {source}, cells_of(steps));
}

TEST_P(KnownAnswer, ZeroIsFree) {
  expect_field(Grid<float>{{1, 0, 1}}, {{0, 0}}, {0, 0, 1});
  expect_field(Grid<int>::Zero(3, 3).eval(), {{1, 2}}, std::vector<double>(9, 0));
  expect_field(Grid<double>{{-0.0, -0.0}}, {{0, 0}}, {0, 0});
}

TEST_P(KnownAnswer, AWallCutsTheWay) {
  for (const double wall : {infinity, std::nan(""), -9999.0}) {
    const Grid<double> costs{{1, wall, 1}};
    expect_field({costs, -9999}, {{0, 0}}, {0, infinity, infinity});
  }
}

TEST_P(KnownAnswer, AWallValueThatTheCellsCannotHoldMarksNothing) {
  const Grid<std::uint8_t> costs{{1, 1, 1}};
  for (const double wall : {257.0, -255.0, 1.5, 1.00000001, std::nan("")}) {
    expect_field({costs, wall}, {{0, 0}}, {0, 1, 2});
  }
  expect_field({Grid<double>{{1, 1.00000001, 1}}, 1.00000001}, {{0, 0}}, {0, infinity, infinity});
}

TEST_P(KnownAnswer, AWallValueThatNoFloatHoldsIsStillAWall) {
  std::vector<double> expected(20, infinity);
  for (int x = 0; x < 19; ++x) expected[x] = x;
  for (const std::uint32_t wall : {2147483777U, 2147484031U, 4294967295U, 16777217U}) {
    Grid<std::uint32_t> costs = Grid<std::uint32_t>::Ones(1, 20);
    costs(19) = wall;
    expect_field({costs, wall}, {{0, 0}}, expected, {.rule = {.step = Step::leave}});
  }
}

TEST_P(KnownAnswer, WholeCostsAtTheEdgesOfARingOfBuckets) {
  for (const int expensive : {1, 2, 15, 16, 255, 256}) {
    const Grid<int> costs{{1, expensive, expensive, 1}};
    const double step = 30.0 * expensive;
    expect_field(costs, {{0, 0}}, {0, step, 2 * step, 2 * step + 30},
                 {.rule = {.cell_width = 30, .cell_height = 30}});
  }
}

TEST_P(KnownAnswer, TheMaximumCostIsInclusive) {
  expect_field(Grid<int>{{1, 1, 1, 1}}, {{0, 0}}, {0, 1, 2, infinity}, {.max_cost = 2});
  expect_field(Grid<int>{{1, 1, 1}}, {{0, 0}}, {0, 1, infinity}, {.max_cost = 2 - 1e-12});
}

TEST_P(KnownAnswer, TheMeanOfBytesDoesNotWrap) {
  const Grid<std::uint8_t> costs{{1, 255}};
  expect_field(costs, {{0, 0}}, {0, 128}, {.rule = {.step = Step::mean}});
  expect_field(costs, {{1, 0}}, {128, 0}, {.rule = {.step = Step::mean}});
}

TEST_P(KnownAnswer, DiagonalsAreRealOnIntegerCosts) {
  const Grid<int> ones = Grid<int>::Ones(2, 2);
  expect_field(ones, {{0, 0}}, {0, 1, 1, std::sqrt(2.0)}, {.rule = {Moves::eight}});
  expect_field(ones, {{0, 0}}, {0, 3, 4, 5}, {.rule = {Moves::eight, Step::enter, {}, 3, 4}});
}

TEST_P(KnownAnswer, CornersAreCutOnlyWhenAllowed) {
  const Grid<double> costs{{1, infinity}, {1, 1}};
  expect_field(costs, {{0, 0}}, {0, infinity, 1, 2}, {.rule = {Moves::eight}});
  expect_field(costs, {{0, 0}}, {0, infinity, 1, std::sqrt(2.0)},
               {.rule = {Moves::eight, Step::enter, Corners::cut}});
}

TEST_P(KnownAnswer, OneOpenSquareInAMazeAllowsADiagonal) {
  Grid<int> cells{{1, 1, 1}, {1, 0, 1}, {0, 0, 1}};
  const DistanceOptions eight{.rule = {Moves::eight}, .algorithm = GetParam()};
  EXPECT_EQ(distance_field({cells, 0}, {{0, 0}}, eight)(2, 2), 4);
  cells(1, 1) = 1;
  const double root = std::sqrt(2.0);
  expect_field({cells, 0}, {{0, 0}}, {0, 1, 2, 1, root, 1 + root, infinity, infinity, 1 + root + 1},
               eight);
}

TEST_P(KnownAnswer, SourcesOnHalfOfAllCells) {
  std::vector<Cell> sources;
  std::vector<double> expected;
  for (int i = 0; i < 71 * 71; ++i) {
    if (i % 2 == 0) sources.push_back({i % 71, i / 71});
    expected.push_back(i % 2);
  }
  expect_field(Grid<int>::Ones(71, 71).eval(), sources, expected, {.control = {.threads = 3}});
}

TEST_P(KnownAnswer, ThinMapsAtEveryDelta) {
  for (const double delta : {0.0, 1e-300, 0.5, 1.0, 2.0, 3.0, 1e300}) {
    expect_field(Grid<int>{{1, 2, 3, 4}}, {{0, 0}}, {0, 2, 5, 9}, {.delta = delta});
  }
  const Grid<std::uint8_t> wide = std::get<0>(maps::generate("noise:1000x3").cells);
  const Grid<double> expected = distance_field(wide, {{0, 0}}, {.algorithm = "scan"});
  expect_field(wide, {{0, 0}}, cells_of(expected));
  expect_field(Grid<std::uint8_t>(wide.transpose()), {{0, 0}}, cells_of(expected.transpose()));
}

TEST_P(KnownAnswer, BlocksOfLargerGridsAreReadAndWrittenInPlace) {
  Grid<int> costs = Grid<int>::Constant(50, 90, -1);
  costs.block(3, 5, 40, 70) = 1;
  Grid<double> output = Grid<double>::Constant(44, 75, -1);
  distance_field(costs.block(3, 5, 40, 70), {{0, 0}}, output.block(2, 1, 40, 70),
                 {.max_cost = 38, .algorithm = GetParam()});
  EXPECT_EQ((output == -1).count(), 44 * 75 - 40 * 70);
  EXPECT_THAT((std::array{output(2, 1), output(3, 38), output(41, 70)}),
              ElementsAre(0, 38, infinity));
}

INSTANTIATE_TEST_SUITE_P(Distance, KnownAnswer, testing::ValuesIn(names_of(distance_variants())),
                         test_name);

}  // namespace
}  // namespace wayfield::test
