#include <gtest/gtest.h>

#include <vector>

#include "each_target.hpp"
#include "sight/random_room.hpp"
#include "wayfield/cell_line.hpp"

namespace wayfield {
namespace {

bool is_clear(const Grid<std::uint8_t>& walls, Cell from, Cell to, SightRule rule) {
  Cell before = from;
  return bresenham_line(from, to).for_each([&](Cell cell) {
    const bool squeezed = cell.x != before.x && cell.y != before.y &&
                          walls(cell.y, before.x) != 0 && walls(before.y, cell.x) != 0;
    before = cell;
    const bool blocks =
        walls(cell.y, cell.x) != 0 && !(rule.light_walls && (cell == from || cell == to));
    return !blocks && !(rule.close_gaps && squeezed);
  });
}

/// The rules as the manual states them, sharing nothing with the library's sight.
Grid<std::uint8_t> view_by_definition(const RandomRoom& room, SightRule rule) {
  const Cell viewer = room.viewer;
  const Size size = size_of(room.walls);
  Grid<std::uint8_t> seen(size.height, size.width);
  const auto in_range = [&](Cell cell) {
    return size.contains(cell) && std::hypot(cell.x - viewer.x, cell.y - viewer.y) <= rule.radius;
  };
  for (std::int32_t i = 0; i < size.cells(); ++i) {
    const Cell cell{i % size.width, i / size.width};
    seen(i) = in_range(cell) && is_clear(room.walls, viewer, cell, rule) &&
              (!rule.symmetric || is_clear(room.walls, cell, viewer, rule));
  }
  for (std::int32_t i = 0; rule.light_walls && i < size.cells(); ++i) {
    if (seen(i) == 0 || room.walls(i) != 0) continue;
    const Cell open{i % size.width, i / size.width};
    for (int around = 0; around < 9; ++around) {
      const Cell next{open.x + around % 3 - 1, open.y + around / 3 - 1};
      if (in_range(next) && std::abs(open.x - viewer.x) <= std::abs(next.x - viewer.x) &&
          std::abs(open.y - viewer.y) <= std::abs(next.y - viewer.y)) {
        seen(next.y, next.x) |= room.walls(next.y, next.x);
      }
    }
  }
  return seen;
}

void expect_agreement(const RandomRoom& room, SightRule rule, const Grid<std::uint8_t>& expected,
                      const std::vector<Segment>& segments) {
  const SightMap map = room.map();
  const std::vector<LineOfSight> walked = map.lines_of_sight(segments, {rule, "rays"});
  for (std::size_t i = 0; i < segments.size(); ++i) {
    ASSERT_EQ(walked[i].clear, expected(segments[i].to.y, segments[i].to.x) != 0);
  }
  on_each_target([&] {
    Grid<std::uint8_t> seen = Grid<std::uint8_t>::Constant(expected.rows(), expected.cols(), 9);
    room.map().field_of_view(room.viewer, seen, {rule, "sweep"});
    EXPECT_TRUE((seen == expected).all());
    EXPECT_TRUE(map.lines_of_sight(segments, {rule, "sweep"}) == walked);
  });
}

void expect_agreement_on_random_rooms(int rounds, Size largest, double densest) {
  maps::Random random(largest.cells());
  for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
    const Size size{1 + random.below(largest.width), 1 + random.below(largest.height)};
    RandomRoom room(random, size, densest * random.unit() * random.unit());
    const SightRule rule =
        nth_rule(round, random.below(std::max(size.width, size.height) * 2) / 2.0);
    if (rule.light_walls && random.below(3) == 0) room.walls(room.viewer.y, room.viewer.x) = 1;
    SCOPED_TRACE("round " + std::to_string(round) + ", " + to_string(size) + ", " +
                 to_string(rule));
    const Grid<std::uint8_t> expected = view_by_definition(room, rule);
    const FieldOfView by_rays = room.map().field_of_view(room.viewer, {rule, "rays"});
    const FieldOfView by_default = room.map().field_of_view(room.viewer, {rule});
    std::vector<Segment> segments;
    for (std::int32_t i = 0; i < size.cells(); ++i) {
      const Cell cell{i % size.width, i / size.width};
      segments.push_back({room.viewer, cell});
      ASSERT_EQ(by_rays.sees(cell), expected(cell.y, cell.x) != 0);
      ASSERT_EQ(by_default.sees(cell), expected(cell.y, cell.x) != 0);
    }
    expect_agreement(room, rule, expected, segments);
  }
}

TEST(SightAgreement, TinyRooms) { expect_agreement_on_random_rooms(2000, {4, 4}, 2); }

TEST(SightAgreement, SmallRooms) { expect_agreement_on_random_rooms(4000, {30, 30}, 0.6); }

TEST(SightAgreement, RoomsOfSeveralStrips) {
  expect_agreement_on_random_rooms(96, {200, 200}, 0.1);
  expect_agreement_on_random_rooms(16, {350, 350}, 0.005);
}

TEST(SightAgreement, ThinRooms) {
  expect_agreement_on_random_rooms(32, {1500, 6}, 0.02);
  expect_agreement_on_random_rooms(32, {6, 1500}, 0.02);
}

TEST(SightAgreement, AFenceLeavesHundredsOfBeams) {
  maps::Random random(1);
  RandomRoom room(random, {700, 330}, 0);
  room.viewer = {350, 0};
  for (int x = 0; x < 700; x += 2) room.walls(300, x) = 1;
  const Grid<std::uint8_t> seen = room.map().field_of_view(room.viewer).seen;
  EXPECT_TRUE((seen == view_by_definition(room, {})).all());
}

TEST(SightAgreement, TiesAreExactMillionsOfCellsAway) {
  constexpr std::int32_t far = 1'499'999;
  maps::Random random(1);
  RandomRoom room(random, {2 * far + 3, 2}, 0);
  room.viewer = {0, 0};
  room.walls(1, far) = 1;
  for (const bool symmetric : {false, true}) {
    const SightMap map = room.map();
    const FieldOfView view = map.field_of_view(room.viewer, {{.symmetric = symmetric}});
    // The line to 2 far, 1 has its tie at the wall, and only the line back takes that side.
    for (const std::int32_t x : {2 * far - 1, 2 * far, 2 * far + 1}) {
      const bool expected = x > 2 * far || (x == 2 * far && !symmetric);
      EXPECT_EQ(view.sees({x, 1}), expected) << x;
      EXPECT_EQ(map.line_of_sight(room.viewer, {x, 1}, {.symmetric = symmetric}).clear, expected);
    }
  }
}

}  // namespace
}  // namespace wayfield
