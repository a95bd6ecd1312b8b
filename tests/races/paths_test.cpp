// ThreadSanitizer cannot see inside an ordinary build of TBB, so these tests drive the concurrent
// cores from plain threads. The maps are small enough that their set-up stays on one thread.

#include <gtest/gtest.h>

#include <thread>

#include "maps/default_source.hpp"
#include "maps/generators.hpp"
#include "paths/field/delta_stepping.hpp"
#include "paths/tiled/tile_search.hpp"
#include "wayfield/route.hpp"

namespace wayfield {
namespace {

constexpr int threads = 4;

void on_plain_threads(int count, const std::function<void(int)>& work) {
  std::vector<std::jthread> running;
  running.reserve(count);
  for (int worker = 0; worker < count; ++worker) running.emplace_back(work, worker);
}

void expect_field_of_heap(const std::function<void(const FieldProblem&)>& solve) {
  for (const char* text : {"swamp:300", "obstacles:300", "hills:300"}) {
    const maps::Map map = maps::generate(text);
    const CostView costs = map.costs();
    std::vector<Cell> sources;
    for (int i = 0; i < 300; i += 10)
      sources.push_back(maps::open_cell_near(costs, {i, i * 7 % 300}));
    const DistanceOptions options{.rule = {Moves::eight}, .algorithm = "heap"};
    const Grid<double> expected = distance_field(costs, sources, options);

    Grid<double> field(300, 300);
    double latest_share = 0;
    const Control control{.progress = [&](double share) { latest_share = share; }};
    Progress progress(control, field.size());
    solve({costs,
           survey_costs(costs, 1, {}),
           sources,
           options,
           {field.data(), 300},
           threads,
           progress});
    EXPECT_TRUE((field == expected).all()) << text;
    EXPECT_GT(latest_share, 0) << text;
  }
}

TEST(Races, DeltaStepping) {
  int parallel_rounds = 0;
  expect_field_of_heap([&](const FieldProblem& problem) {
    DeltaStepping(problem, 40).solve([&](int count, const auto& work) {
      ++parallel_rounds;
      on_plain_threads(count, work);
    });
  });
  EXPECT_GT(parallel_rounds, 0);
}

TEST(Races, TileSearch) {
  expect_field_of_heap([](const FieldProblem& problem) {
    TileSearch search(problem, 16, 8);
    on_plain_threads(threads, [&](int worker) { search.work(worker); });
    search.finish();
  });
}

TEST(Races, AnyOneWorkerFinishesATileSearchAlone) {
  expect_field_of_heap([](const FieldProblem& problem) {
    TileSearch search(problem, 16, 8);
    search.work(2);
    search.finish();
  });
}

TEST(Races, ARouterAnswersSeveralThreads) {
  const maps::Map map = maps::generate("flat:100");
  const Router router(map.costs());
  on_plain_threads(threads, [&](int worker) {
    for (int x = 0; x < 100; ++x) {
      const RouteOptions options{.algorithm = x % 2 == 0 ? "astar" : "astar-tiled"};
      EXPECT_EQ(router.route({0, 0}, {x, worker}, options)->cost, x + worker);
    }
  });
}

}  // namespace
}  // namespace wayfield
