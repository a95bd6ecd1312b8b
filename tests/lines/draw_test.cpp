#include <gtest/gtest.h>

#include <vector>

#include "each_target.hpp"
#include "maps/generate/random.hpp"
#include "wayfield/error.hpp"
#include "wayfield/lines.hpp"

namespace wayfield {
namespace {

/// Mostly short ones on or near the canvas; some cross it, and some from very far away.
std::vector<RealSegment> random_segments(Size size, int count, bool whole) {
  maps::Random random(size.cells());
  const auto between = [&](double low, double high) {
    const double value = std::lerp(low, high, random.unit());
    return whole ? std::floor(value) : value;
  };
  std::vector<RealSegment> segments;
  for (int i = 0; i < count; ++i) {
    const Point centre{between(-9, size.width + 9), between(-9, size.height + 9)};
    const double reach = i % 1000 == 0 ? 2e9 : i % 300 == 1 ? 200 : 6;
    const Point half{between(-reach, reach), between(-reach, reach) * (i % 3000 == 0 ? 0 : 1)};
    segments.push_back({{centre.x - half.x, centre.y - half.y},
                        {centre.x + half.x + i % 2, centre.y + half.y + i / 2 % 2}});
  }
  return segments;
}

template <class T>
Grid<T> traced(const std::vector<RealSegment>& segments, Grid<T> canvas,
               const DrawOptions& options) {
  const bool wu = line_rule(options.algorithm) == "wu";
  for (const RealSegment& segment : segments) {
    for (const auto [cell, weight] : trace_line(segment, {options.algorithm, size_of(canvas)})) {
      const auto value = static_cast<T>(weight * *options.ink + (std::is_integral_v<T> ? 0.5 : 0));
      canvas(cell.y, cell.x) = wu ? std::max(canvas(cell.y, cell.x), value) : value;
    }
  }
  return canvas;
}

/// Draws inside a larger grid, whose border must stay as it was.
template <class T>
void expect_traced_picture(Size size, int count, bool whole, T paper) {
  const std::vector<RealSegment> segments = random_segments(size, count, whole);
  std::vector<Segment> cells;
  cells.reserve(segments.size());
  for (const auto& [from, to] : segments) cells.push_back({nearest_cell(from), nearest_cell(to)});
  for (const Variant& variant : line_variants()) {
    DrawOptions options{std::string(variant.name), 200};
    Grid<T> expected = Grid<T>::Constant(size.height + 2, size.width + 2, paper);
    const auto inner = [&](Grid<T>& grid) { return grid.block(1, 1, size.height, size.width); };
    inner(expected) = traced<T>(segments, inner(expected), options);
    on_each_target([&] {
      for (const int threads : {1, 3}) {
        options.control.threads = threads;
        Grid<T> canvas = Grid<T>::Constant(size.height + 2, size.width + 2, paper);
        if (whole) {
          draw_lines(cells, GridRef<T>(inner(canvas)), options);
        } else {
          draw_lines(segments, GridRef<T>(inner(canvas)), options);
        }
        EXPECT_TRUE((canvas == expected).all())
            << variant.name << " on " << to_string(size) << ", " << threads << " threads";
      }
    });
  }
}

TEST(DrawLines, SmallBatchesEqualTheirTracedLines) {
  for (const Size size : {Size{1, 1}, Size{2, 9}, Size{64, 64}, Size{65, 130}, Size{200, 63}}) {
    expect_traced_picture<std::uint8_t>(size, 150, true, 7);
    expect_traced_picture<float>(size, 150, false, -1);
  }
}

TEST(DrawLines, BandedBatchesEqualTheirTracedLines) {
  expect_traced_picture<std::uint8_t>({1000, 900}, 25000, true, 0);
  expect_traced_picture<float>({700, 600}, 25000, false, -1);
  expect_traced_picture<std::uint8_t>({70000, 19}, 25000, false, 3);
  expect_traced_picture<std::uint8_t>({19, 70000}, 25000, true, 3);
}

TEST(DrawLines, CrowdedSmallCanvasesEqualTheirTracedLines) {
  expect_traced_picture<std::uint8_t>({500, 400}, 30000, true, 250);
  expect_traced_picture<float>({300, 330}, 25000, false, 100);
}

TEST(DrawLines, LongLinesDoNotDrift) {
  const Size size{300000, 6};
  const std::vector<RealSegment> segments{
      {{0, 0}, {299998, 1}}, {{299998, 3}, {0, 2}}, {{-2147183650.0, 4}, {2147483646.0, 5}}};
  for (const Variant& variant : line_variants()) {
    const DrawOptions options{std::string(variant.name), 255};
    Grid<std::uint8_t> canvas = Grid<std::uint8_t>::Zero(size.height, size.width);
    const Grid<std::uint8_t> expected = traced(segments, canvas, options);
    draw_lines(segments, canvas, options);
    EXPECT_TRUE((canvas == expected).all()) << variant.name;
  }
}

TEST(DrawLines, BadInputLeavesTheCanvasUntouched) {
  Grid<std::uint8_t> canvas = Grid<std::uint8_t>::Zero(600, 600);
  for (const int count : {5, 60000}) {
    std::vector<RealSegment> segments = random_segments({600, 600}, count, false);
    EXPECT_THROW(draw_lines(segments, canvas, {.ink = 256}), InputError);
    EXPECT_THROW(draw_lines(segments, canvas, {.ink = 0.5}), InputError);
    EXPECT_THROW(draw_lines(segments, canvas, {.algorithm = "bresenhm"}), InputError);
    EXPECT_THROW(draw_lines(segments, canvas, {.control = {.threads = -1}}), InputError);
    segments.back().to.x = std::nan("");
    EXPECT_THROW(draw_lines(segments, canvas), InputError);
  }
  EXPECT_TRUE((canvas == 0).all());
}

TEST(DrawLines, ReportsProgressAndStops) {
  Grid<float> canvas = Grid<float>::Zero(600, 600);
  const std::vector<RealSegment> segments = random_segments({600, 600}, 60000, false);
  std::vector<double> shares;
  draw_lines(segments, canvas, {.control = {.progress = [&](double s) { shares.push_back(s); }}});
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
  EXPECT_EQ(canvas.maxCoeff(), 1);
  std::stop_source stop;
  const Control control{.stop = stop.get_token(), .progress = [&](double) { stop.request_stop(); }};
  EXPECT_THROW(draw_lines(segments, canvas, {.control = control}), Stopped);
}

}  // namespace
}  // namespace wayfield
