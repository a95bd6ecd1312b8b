#include "wayfield/cell_line.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "maps/generate/random.hpp"

namespace wayfield {
namespace {

static_assert(std::ranges::forward_range<CellLine> && std::ranges::sized_range<CellLine> &&
              std::ranges::view<CellLine>);
static_assert(*std::ranges::next(bresenham_line({0, 0}, {4, 2}).begin(), 3) == Cell{3, 1});

__extension__ using Wide = __int128;

constexpr std::int32_t least = std::numeric_limits<std::int32_t>::min();
constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();

Wide magnitude(Wide value) { return value < 0 ? -value : value; }

Wide steps_between(Cell from, Cell to) {
  return std::max(magnitude(Wide{to.x} - from.x), magnitude(Wide{to.y} - from.y));
}

/// The closed forms. Applied to the longer axis, each gives the step itself.
Cell cell_by_formula(bool dda, Cell from, Cell to, Wide step) {
  const Wide n = std::max<Wide>(steps_between(from, to), 1);
  const auto coordinate = [&](Wide start, Wide end) {
    const Wide m = magnitude(end - start);
    const Wide bresenham = start + (end < start ? -1 : 1) * ((2 * step * m + n - 1) / (2 * n));
    const Wide rounded = (2 * ((start - least) * n + step * (end - start)) + n) / (2 * n) + least;
    return static_cast<std::int32_t>(dda ? rounded : bresenham);
  };
  return {coordinate(from.x, to.x), coordinate(from.y, to.y)};
}

/// Tries only the steps that are over the box along the longer axis.
std::vector<Cell> cells_by_formula(bool dda, Cell from, Cell to, Box box) {
  const bool steep = magnitude(Wide{to.y} - from.y) > magnitude(Wide{to.x} - from.x);
  const Wide start = steep ? from.y : from.x;
  const Wide sign = (steep ? to.y : to.x) < start ? -1 : 1;
  const Wide one = ((steep ? box.first.y : box.first.x) - start) * sign;
  const Wide other = ((steep ? box.last.y : box.last.x) - start) * sign;
  const Wide last = std::min(std::max(one, other), steps_between(from, to));
  std::vector<Cell> cells;
  for (Wide step = std::max<Wide>(std::min(one, other), 0); step <= last; ++step) {
    const Cell cell = cell_by_formula(dda, from, to, step);
    if (box.contains(cell)) cells.push_back(cell);
  }
  return cells;
}

std::vector<Cell> listed(const CellLine& line) {
  std::vector<Cell> cells;
  EXPECT_TRUE(line.for_each([&](Cell cell) { cells.push_back(cell); }));
  EXPECT_EQ(cells.size(), line.size());
  return cells;
}

CellLine line_of(bool dda, Cell from, Cell to) {
  return dda ? dda_line(from, to) : bresenham_line(from, to);
}

TEST(CellLine, EverySegmentInASmallBoxFollowsTheClosedForm) {
  constexpr int side = 13;
  const Box all({-6, -6}, {6, 6});
  const Box canvas(Size{4, 3});
  for (int i = 0; i < side * side * side * side; ++i) {
    const Cell from{i % side - 6, i / side % side - 6};
    const Cell to{i / side / side % side - 6, i / side / side / side - 6};
    for (const bool dda : {false, true}) {
      const CellLine line = line_of(dda, from, to);
      ASSERT_EQ(listed(line), cells_by_formula(dda, from, to, all)) << i;
      ASSERT_EQ(listed(line.clipped(canvas)), cells_by_formula(dda, from, to, canvas)) << i;
    }
  }
}

TEST(CellLine, ClippingIsExactForAny32BitEndPoints) {
  maps::Random random(1);
  const auto coordinate = [&] {
    const std::array choices{least,
                             most,
                             1 << 30,
                             -(1 << 30),
                             random.below(50),
                             static_cast<std::int32_t>(random.next())};
    return choices.at(random.below(choices.size()));
  };
  for (int round = 0; round < 20000; ++round) {
    const Cell from{coordinate(), coordinate()};
    const Cell to{coordinate(), coordinate()};
    const bool dda = round % 2 == 0;
    const Wide step = steps_between(from, to) * random.below(9) / 8;
    const Cell on_line = cell_by_formula(dda, from, to, step);
    const auto near = [&](std::int64_t centre, int sign) {
      return static_cast<std::int32_t>(
          std::clamp<std::int64_t>(centre + sign * random.below(12), least, most));
    };
    const Box box({near(on_line.x, -1), near(on_line.y, -1)},
                  {near(on_line.x, 1), near(on_line.y, 1)});
    const CellLine line = line_of(dda, from, to).clipped(box);
    ASSERT_EQ(listed(line), cells_by_formula(dda, from, to, box)) << round;
    ASSERT_EQ(listed(line.clipped(box)), listed(line)) << round;
  }
}

TEST(CellLine, KeepsItsCellsWhenItStartsOffTheCanvas) {
  EXPECT_EQ(listed(bresenham_line({-2, 0}, {1, 1}).clipped(Size{2, 2})),
            (std::vector<Cell>{{0, 1}, {1, 1}}));
}

TEST(CellLine, HasNoCellsOnAnEmptyCanvas) {
  EXPECT_TRUE(bresenham_line({-5, -5}, {5, 5}).clipped(Size{0, 4}).empty());
  EXPECT_TRUE(bresenham_line({-5, -5}, {5, 5}).clipped(Size{4, least}).empty());
}

TEST(CellLine, StopsWhenTheCallbackSaysSo) {
  int visited = 0;
  EXPECT_FALSE(bresenham_line({0, 0}, {most, 5}).for_each([&](Cell) { return ++visited < 3; }));
  EXPECT_EQ(visited, 3);
}

TEST(CellLine, ComposesWithRangeAdaptors) {
  auto rows = bresenham_line({0, 0}, {most, most}) |
              std::views::transform([](Cell cell) { return cell.y; }) | std::views::drop(2) |
              std::views::take(2);
  EXPECT_TRUE(std::ranges::equal(rows, std::array{2, 3}));
}

}  // namespace
}  // namespace wayfield
