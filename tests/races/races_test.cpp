#include <gtest/gtest.h>

#include "grid/threads.hpp"
#include "maps/generate/generators.hpp"
#include "maps/generate/random.hpp"
#include "paths/sweeps/flat_kernel.hpp"
#include "paths/tiled/tile_search.hpp"
#include "races/plain_workers.hpp"
#include "wayfield/lines.hpp"
#include "wayfield/links.hpp"
#include "wayfield/route.hpp"
#include "wayfield/sight.hpp"

namespace wayfield {
namespace {

/// `solve(control)` must give what it gives on one thread. Returns the share of its work that it
/// reported from parallel runs, which leaves out mere surveys and set-up.
template <class Solve>
double share_in_parallel(Solve solve) {
  const auto expected = solve(Control{.threads = 1});
  double latest = 0;
  double in_parallel = 0;
  const Control watched{.progress = [&](double share) {
    if (parallel_runs > 0) in_parallel += share - latest;
    latest = share;
  }};
  // Reporting progress orders the threads, which can hide a race.
  for (const Control& control : {Control{}, watched}) {
    const auto answer = solve(control);
    EXPECT_TRUE(std::equal(answer.data(), answer.data() + answer.size(), expected.data()));
  }
  return in_parallel;
}

template <class Solve>
void expect_same_in_parallel(Solve solve) {
  EXPECT_GT(share_in_parallel(solve), 0.25);
}

std::vector<Cell> open_cells(const CostView& costs, int count) {
  maps::Random random(1);
  std::vector<Cell> cells;
  while (std::ssize(cells) < count) {
    const Cell cell{random.below(costs.size().width), random.below(costs.size().height)};
    if (costs.at(cell) < infinity) cells.push_back(cell);
  }
  return cells;
}

template <class Pair>
std::vector<Pair> open_pairs(const CostView& costs, int count) {
  const std::vector<Cell> ends = open_cells(costs, count + 1);
  std::vector<Pair> pairs(count);
  for (int i = 0; i < count; ++i) pairs[i] = {ends[i], ends[i + 1]};
  return pairs;
}

double share_of_field_in_parallel(const char* recipe, const char* algorithm, int sources) {
  const maps::Map map = maps::generate(recipe);
  return share_in_parallel([&](const Control& control) {
    const DistanceOptions options{
        .rule = {Moves::eight}, .algorithm = algorithm, .delta = 40, .control = control};
    return distance_field(map.costs(), open_cells(map.costs(), sources), options);
  });
}

TEST(Races, Fields) {
  for (const char* recipe : {"swamp:300", "obstacles:300", "hills:300", "maze:400,contrast=5"}) {
    for (const char* algorithm : {"delta", "delta-tiled", "auto"}) {
      EXPECT_GT(share_of_field_in_parallel(recipe, algorithm, 3000), 0.25)
          << recipe << " " << algorithm;
    }
  }
}

TEST(Races, ASerialSearchAfterAParallelSurveyDoesNotCount) {
  EXPECT_EQ(share_of_field_in_parallel("maze:800", "auto", 1), 0);
}

TEST(Races, SmallTilesAndWideBucketsGiveTheFieldOfHeap) {
  for (const char* text : {"swamp:300", "obstacles:300", "hills:300"}) {
    const maps::Map map = maps::generate(text);
    const std::vector<Cell> sources = open_cells(map.costs(), 30);
    const auto field = [&](const char* algorithm, double delta) {
      return distance_field(
          map.costs(), sources,
          {.rule = {Moves::eight}, .algorithm = algorithm, .delta = delta, .tile = 16});
    };
    const Grid<double> expected = field("heap", 0);
    EXPECT_TRUE((field("delta", 40) == expected).all()) << text;
    EXPECT_TRUE((field("delta-tiled", 8) == expected).all()) << text;
  }
}

TEST(Races, AnyOneWorkerFinishesATileSearchAlone) {
  const maps::Map map = maps::generate("obstacles:300");
  const std::vector<Cell> sources = open_cells(map.costs(), 30);
  const DistanceOptions options{.algorithm = "heap"};
  Grid<double> field(300, 300);
  Progress progress(options.control, field.size());
  const Survey survey = survey_costs(map.costs(), 1, {});
  GridRef<double> distances(field);
  TileSearch search(Tiling(map.size(), 16), sources, span_of(distances), 4, 8, progress);
  search.work(2, *make_flat_kernel({map.costs(), survey, options.rule}, 16));
  search.finish();
  EXPECT_TRUE((field == distance_field(map.costs(), sources, options)).all());
}

TEST(Races, LinksAndNearestSources) {
  const maps::Map map = maps::generate("zeros:700");
  const std::vector<Cell> sources = open_cells(map.costs(), 30);
  const Grid<double> field = distance_field(map.costs(), sources);
  const auto link = [&](const Control& control) {
    return back_links(map.costs(), sources, view_of(field), {}, control);
  };
  expect_same_in_parallel(link);
  const Grid<std::uint8_t> links = link({});
  expect_same_in_parallel(
      [&](const Control& control) { return nearest_source(view_of(links), sources, control); });
}

TEST(Races, Routes) {
  const maps::Map map = maps::generate("rooms:100");
  const Router router(map.costs());
  for (const Variant& variant : route_variants()) {
    expect_same_in_parallel([&](const Control& control) {
      return router.costs(open_pairs<RouteQuery>(map.costs(), 40),
                          {std::string(variant.name), control});
    });
  }
}

TEST(Races, ARouterAnswersSeveralThreads) {
  const maps::Map map = maps::generate("flat:100");
  const Router router(map.costs());
  run_workers(4, [&](int worker) {
    for (int x = 0; x < 100; ++x) {
      const RouteOptions options{.algorithm = x % 2 == 0 ? "astar" : "astar-tiled"};
      EXPECT_EQ(router.route({0, 0}, {x, worker}, options)->cost, x + worker);
    }
  });
}

TEST(Races, Lines) {
  // Threads draw on copies of the small canvas, and on bands of the large one.
  for (const auto& [side, count] : {std::pair(100, 30000), std::pair(1000, 4000)}) {
    const maps::Map map = maps::generate("flat:" + std::to_string(side));
    const auto segments = open_pairs<Segment>(map.costs(), count);
    for (const Variant& variant : line_variants()) {
      SCOPED_TRACE(variant.name);
      expect_same_in_parallel([&](const Control& control) {
        Grid<std::uint8_t> canvas = Grid<std::uint8_t>::Zero(side, side);
        draw_lines(segments, canvas, {.algorithm = std::string(variant.name), .control = control});
        return canvas;
      });
    }
  }
}

TEST(Races, TheFirstFailureStopsEveryWorkerAndReachesTheCaller) {
  const Control control;
  Progress progress(control, 1);
  const auto work = [&](int worker) {
    if (worker == 2) throw std::domain_error("the first");
    while (true) progress.advance(0);
  };
  EXPECT_THROW(run_workers(4, work), std::domain_error);
  EXPECT_NO_THROW(progress.advance(0));
}

TEST(Races, Sight) {
  // Threads keep their own counts of the small map, and share those of the large one.
  for (const char* text : {"rooms:100", "rooms:1100"}) {
    const maps::Map map = maps::generate(text);
    const SightMap walls(map.costs());
    const std::vector<Cell> crowd(1000, open_cells(map.costs(), 1).front());
    expect_same_in_parallel([&](const Control& control) {
      return walls.count_viewers(crowd, {.rule = {.radius = 30}, .control = control});
    });
    const auto segments = open_pairs<Segment>(map.costs(), 20000);
    expect_same_in_parallel([&](const Control& control) {
      std::vector<std::uint8_t> clear;
      for (const LineOfSight& line : walls.lines_of_sight(segments, {.control = control}))
        clear.push_back(line.clear ? 1 : 0);
      return clear;
    });
  }
}

}  // namespace
}  // namespace wayfield
