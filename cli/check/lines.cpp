#include "wayfield/lines.hpp"

#include "cli/check/checks.hpp"
#include "maps/generate/random.hpp"
#include "maps/inspect/find_difference.hpp"
#include "maps/inspect/traced_picture.hpp"
#include "wayfield/format.hpp"
#include "wayfield/sight.hpp"

namespace wayfield::cli {
namespace {

/// `rays` takes cubic time in the radius: about a hundredth of a second for this one.
constexpr double longest_ray = 96;

struct ExpectedView {
  SightRule rule;
  Cell viewer;
  FieldOfView view;
  std::vector<Segment> segments;
  std::vector<LineOfSight> lines;
};

ExpectedView expect_view(const SightMap& walls, Cell viewer, SightRule rule,
                         const Control& control) {
  const SightOptions rays{rule, "rays", control};
  ExpectedView expected{rule, viewer, walls.field_of_view(viewer, rays), {}, {}};
  const auto& [origin, seen] = expected.view;
  for (std::int32_t y = 0; y < seen.rows(); ++y) {
    for (std::int32_t x = 0; x < seen.cols(); ++x) {
      expected.segments.push_back({viewer, {origin.x + x, origin.y + y}});
    }
  }
  expected.lines = walls.lines_of_sight(expected.segments, rays);
  return expected;
}

Fault find_view_fault(const SightMap& walls, const ExpectedView& expected,
                      const SightOptions& options) {
  const FieldOfView view = walls.field_of_view(expected.viewer, options);
  const std::vector<LineOfSight> lines = walls.lines_of_sight(expected.segments, options);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Cell cell = expected.segments[i].to;
    const bool seen = expected.view.sees(cell);
    if (view.sees(cell) != seen) {
      return std::format("cell {} should {}be seen", cell, seen ? "" : "not ");
    }
    if (lines[i].clear != seen || lines[i] != expected.lines[i]) {
      return std::format("the line of sight to cell {} differs", cell);
    }
  }
  return std::nullopt;
}

}  // namespace

Check sight_check(const maps::Map& map, const std::vector<Cell>& viewers, const Control& control) {
  const auto walls = std::make_shared<SightMap>(map.costs(), control);
  const bool small = std::max(map.size().width, map.size().height) <= 2 * longest_ray;
  const double widest = small ? infinity : longest_ray;
  std::vector<ExpectedView> views;
  for (const Cell viewer : viewers) {
    for (int mix = 0; mix < 16; ++mix) {
      const SightRule rule{(mix & 8) != 0 ? 12.5 : widest, (mix & 1) != 0, (mix & 2) != 0,
                           (mix & 4) != 0};
      views.push_back(expect_view(*walls, viewer, rule, control));
    }
  }
  const auto run = [walls, views = std::move(views)](const std::string& algorithm,
                                                     const Control& running) -> Fault {
    for (const ExpectedView& expected : views) {
      if (const Fault fault =
              find_view_fault(*walls, expected, {expected.rule, algorithm, running})) {
        return std::format("from {} ({}): {}", expected.viewer, expected.rule, *fault);
      }
    }
    return std::nullopt;
  };
  const std::string reach = small ? "" : std::format(" to a radius of {}", longest_ray);
  return {"sight", "every option" + reach + "; against rays", sight_variants(), run};
}

Check line_check(Size canvas) {
  maps::Random random(1);
  std::vector<RealSegment> segments(canvas.cells() / 40 + 1);
  for (std::size_t i = 0; i < segments.size(); ++i) {
    const double reach = i % 200 == 0 ? 0x1p30 : 10;
    const Point middle{random.unit() * canvas.width, random.unit() * canvas.height};
    const Point half{reach * (2 * random.unit() - 1), reach * (2 * random.unit() - 1)};
    segments[i] = {{middle.x - half.x, middle.y - half.y}, {middle.x + half.x, middle.y + half.y}};
  }
  const auto run = [=](const std::string& algorithm, const Control& running) {
    Grid<std::uint8_t> drawn = Grid<std::uint8_t>::Zero(canvas.height, canvas.width);
    draw_lines(segments, drawn, {.algorithm = algorithm, .control = running});
    return maps::find_difference(drawn, maps::traced_picture(segments, canvas, algorithm));
  };
  return {"line",
          std::format("{} segments on {}; against each line traced alone", segments.size(), canvas),
          line_variants(), run};
}

}  // namespace wayfield::cli
