#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "each_target.hpp"
#include "sight/random_room.hpp"
#include "wayfield/error.hpp"

namespace wayfield {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

SightMap diagonal_walls() {
  const Grid<std::uint8_t> walls{{0, 1, 0}, {1, 0, 0}, {0, 0, 0}};
  return SightMap(CostView(walls, 1));
}

std::vector<Cell> open_cells(const SightMap& map, std::size_t count) {
  maps::Random random(count);
  std::vector<Cell> cells;
  while (cells.size() < count) {
    const Cell cell{random.below(map.size().width), random.below(map.size().height)};
    if (!map.is_wall(cell)) cells.push_back(cell);
  }
  return cells;
}

TEST(SightMap, NamesTheFirstWall) {
  const SightMap map = diagonal_walls();
  EXPECT_EQ(map.line_of_sight({0, 0}, {2, 2}), LineOfSight{true});
  EXPECT_EQ(map.line_of_sight({0, 0}, {2, 0}), (LineOfSight{false, Cell{1, 0}}));
  EXPECT_EQ(map.line_of_sight({0, 0}, {2, 2}, {.close_gaps = true}),
            (LineOfSight{false, Cell{1, 0}}));
  EXPECT_EQ(map.line_of_sight({0, 0}, {0, 1}), (LineOfSight{false, Cell{0, 1}}));
  EXPECT_EQ(map.line_of_sight({0, 0}, {0, 1}, {.light_walls = true}), LineOfSight{true});
  EXPECT_EQ(map.line_of_sight({0, 0}, {2, 2}, {.radius = 2.8}), LineOfSight{false});
}

TEST(SightMap, EveryWallOfAnEmptyRoomIsLitFromAnywhereInIt) {
  Grid<std::uint8_t> walls = Grid<std::uint8_t>::Ones(5, 140);
  walls.block(1, 1, 3, 138) = 0;
  const SightMap map(CostView(walls, 1));
  for (const Cell viewer : open_cells(map, 200)) {
    for (const int index : {1, 3, 5, 7}) {
      ASSERT_TRUE(map.field_of_view(viewer, {nth_rule(index, 0)}).seen.all()) << to_string(viewer);
    }
  }
}

TEST(SightMap, SymmetricSightIsMutual) {
  maps::Random random(1);
  const SightMap map = RandomRoom(random, {20, 20}, 0.15).map();
  const std::vector<Cell> cells = open_cells(map, 100);
  int one_way = 0;
  for (const Cell a : cells) {
    for (const Cell b : cells) {
      one_way += map.line_of_sight(a, b).clear != map.line_of_sight(b, a).clear ? 1 : 0;
      for (const int index : {4, 6}) {
        const SightRule rule = nth_rule(index, 0);
        ASSERT_EQ(map.line_of_sight(a, b, rule).clear, map.line_of_sight(b, a, rule).clear);
      }
    }
  }
  EXPECT_GT(one_way, 0);
}

TEST(SightMap, TheRadiusIsInclusiveAndBoundsTheWindow) {
  const Grid<float> ground = Grid<float>::Ones(500, 500);
  const SightMap map{CostView(ground)};
  const FieldOfView view = map.field_of_view({100, 200}, {{.radius = std::sqrt(13.0)}});
  EXPECT_EQ(view.origin, (Cell{97, 197}));
  EXPECT_EQ(size_of(view.seen), (Size{7, 7}));
  EXPECT_EQ(view.seen.count(), 45);
  EXPECT_EQ(map.field_of_view({0, 0}, {{.radius = 0}}).seen.size(), 1);
}

TEST(SightMap, OnlyWallsBlockWhateverTheCellType) {
  const Grid<double> costs{{0, -3, 1e300, std::nan(""), infinity, 7}};
  const SightMap map(CostView(costs, 7));
  for (std::int32_t x = 0; x < 6; ++x) EXPECT_EQ(map.is_wall({x, 0}), x >= 3);
}

TEST(SightMap, WallsCanChange) {
  SightMap map = diagonal_walls();
  map.set_wall({1, 0}, false);
  map.set_wall({2, 1}, true);
  EXPECT_TRUE(map.line_of_sight({0, 0}, {2, 0}).clear);
  EXPECT_FALSE(map.line_of_sight({2, 0}, {2, 2}).clear);
}

TEST(SightMap, CountsAreTheSumOfTheViewsAtAnyThreadCount) {
  maps::Random random(2);
  // Threads keep their own counts on the first map, and share them on the second.
  for (const auto& trial : {std::pair{Size{90, 70}, infinity}, {{1200, 1000}, 40.0}}) {
    const Size size = trial.first;
    const double radius = trial.second;
    const SightMap map = RandomRoom(random, size, 0.03).map();
    const std::vector<Cell> viewers = open_cells(map, 900);
    Grid<std::uint32_t> expected = Grid<std::uint32_t>::Zero(size.height + 1, size.width + 1);
    for (const Cell viewer : viewers) {
      const auto [origin, seen] = map.field_of_view(viewer, {{radius}});
      expected.block(origin.y, origin.x, seen.rows(), seen.cols()) += seen.cast<std::uint32_t>();
    }
    on_each_target([&] {
      for (const int threads : {1, 3}) {
        Grid<std::uint32_t> counts = expected;
        map.count_viewers(viewers, counts.topLeftCorner(size.height, size.width),
                          {.rule = {radius}, .control = {threads}});
        EXPECT_TRUE((counts == expected).all()) << to_string(size) << ", " << threads;
      }
    });
  }
}

TEST(SightMap, ParallelLinesOfSightEqualSingleOnes) {
  maps::Random random(3);
  const SightMap map = RandomRoom(random, {300, 200}, 0.01).map();
  const std::vector<Cell> ends = open_cells(map, 30001);
  std::vector<Segment> segments;
  std::vector<LineOfSight> expected;
  for (std::size_t i = 1; i < ends.size(); ++i) {
    segments.push_back({ends[i - 1], ends[i]});
    expected.push_back(map.line_of_sight(ends[i - 1], ends[i]));
  }
  EXPECT_TRUE(map.lines_of_sight(segments, {.control = {3}}) == expected);
}

TEST(SightMap, BadInputIsNamed) {
  const SightMap map = diagonal_walls();
  const auto says = [](const char* text) { return ThrowsMessage<InputError>(HasSubstr(text)); };
  Grid<std::uint8_t> small(2, 3);
  EXPECT_THAT([&] { (void)map.field_of_view({1, 0}); }, says("viewer 1,0 is on a wall"));
  EXPECT_THAT([&] { (void)map.count_viewers({{0, 0}, {0, 3}}); }, says("viewer 0,3 is off"));
  EXPECT_THAT([&] { (void)map.line_of_sight({0, 0}, {-1, 0}); }, says("target -1,0 is off"));
  EXPECT_THAT([&] { (void)map.field_of_view({0, 0}, {{std::nan("")}}); }, says("radius"));
  EXPECT_THAT([&] { map.field_of_view({0, 0}, small); }, says("the output is 3x2"));
}

TEST(SightMap, WhatTheProgressCallbackThrowsOnceStopsAllThreads) {
  maps::Random random(4);
  const SightMap map = RandomRoom(random, {1200, 1200}, 0.001).map();
  int reports = 0;
  const auto interrupt = [&](double /*share*/) {
    if (++reports == 20) throw std::domain_error("interrupted");
  };
  EXPECT_THROW((void)map.count_viewers(open_cells(map, 20000), {.control = {2, {}, interrupt}}),
               std::domain_error);
  EXPECT_LT(reports, 5000);
}

TEST(SightMap, StopsOnRequest) {
  std::stop_source stop;
  stop.request_stop();
  const SightOptions options{.control = {.stop = stop.get_token()}};
  EXPECT_THROW((void)diagonal_walls().field_of_view({0, 0}, options), Stopped);
  EXPECT_THROW((void)diagonal_walls().count_viewers({{0, 0}}, options), Stopped);
}

}  // namespace
}  // namespace wayfield
