#include "wayfield/route.hpp"

#include <gmock/gmock.h>

#include <set>

#include "maps/generate/generators.hpp"
#include "paths/random_case.hpp"
#include "wayfield/certificate.hpp"
#include "wayfield/error.hpp"

namespace wayfield::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class EveryRouter : public testing::TestWithParam<std::string> {
 protected:
  void expect_cheapest(const CostView& costs, const Rule& rule, const Router& router, Cell from,
                       Cell to) {
    const double best = distance_field(costs, {from}, {.rule = rule})(to.y, to.x);
    const auto route = router.route(from, to, options_);
    ASSERT_EQ(route.has_value(), best < infinity);
    if (!route) return;
    EXPECT_NEAR(route->cost, best, 1e-11 * best);
    EXPECT_EQ(find_route_fault(costs, from, to, *route, rule), std::nullopt);
    std::set<std::pair<int, int>> distinct;
    for (const Cell cell : route->cells) distinct.emplace(cell.x, cell.y);
    EXPECT_EQ(distinct.size(), route->cells.size());
  }

  RouteOptions options_{.algorithm = GetParam()};
};

TEST_P(EveryRouter, FindsCheapestRoutesOnRandomMaps) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    RandomCase trial(seed);
    const Router router(trial.map.costs(), trial.options.rule);
    for (int query = 0; query < 4; ++query) {
      const Cell from = trial.open_cell();
      expect_cheapest(trial.map.costs(), trial.options.rule, router, from, trial.open_cell());
    }
  }
}

TEST_P(EveryRouter, FindsCheapestRoutesAcrossManyTiles) {
  for (const std::string& recipe : every_recipe("218x187")) {
    SCOPED_TRACE(recipe);
    RandomCase trial(recipe.size());
    trial.map = maps::generate(recipe);
    for (const Rule rule : {Rule{}, Rule{Moves::eight, Step::mean}}) {
      const Router router(trial.map.costs(), rule);
      for (int query = 0; query < 5; ++query) {
        const Cell from = trial.open_cell();
        expect_cheapest(trial.map.costs(), rule, router, from, trial.open_cell());
      }
    }
  }
}

TEST_P(EveryRouter, ABatchCostsWhatItsQueriesDoSingly) {
  RandomCase trial(1);
  trial.map = maps::generate("obstacles:90,density=0.38");
  const Router router(trial.map.costs());
  std::vector<RouteQuery> queries(60);
  for (RouteQuery& query : queries) query = {trial.open_cell(), trial.open_cell()};
  options_.control.threads = 3;
  const std::vector<double> costs = router.costs(queries, options_);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto route = router.route(queries[i].from, queries[i].to, options_);
    EXPECT_EQ(costs[i], route ? route->cost : infinity);
  }
  EXPECT_THAT(costs, testing::Contains(infinity));
}

TEST_P(EveryRouter, DoesNotOverestimate) {
  const Grid<int> costs{{1, 2, 1, 1}, {1, 1, 1, 1}};
  EXPECT_EQ(Router(costs).route({0, 0}, {3, 0}, options_)->cost, 4);
}

TEST_P(EveryRouter, TakesNoDetourOnFreeTerrain) {
  const Grid<int> zeros = Grid<int>::Zero(40, 40);
  for (const Moves moves : {Moves::four, Moves::eight}) {
    const Router router(zeros, {moves});
    EXPECT_EQ(router.route({0, 0}, {2, 2}, options_)->cells.size(), moves == Moves::four ? 5U : 3U);
    EXPECT_EQ(router.route({1, 7}, {38, 7}, options_)->cells.size(), 38U);
    EXPECT_EQ(router.route({5, 5}, {5, 5}, options_)->cells.size(), 1U);
  }
}

TEST_P(EveryRouter, FindsRoutesThatCostNearlyTheGreatestDouble) {
  for (const double cost : {1.5e308, std::numeric_limits<double>::max()}) {
    for (const Moves moves : {Moves::four, Moves::eight}) {
      const Grid<double> costs = Grid<double>::Constant(2, 2, cost);
      const auto route = Router(costs, {moves}).route({0, 0}, {1, 0}, options_);
      ASSERT_TRUE(route);
      EXPECT_EQ(route->cost, cost);
    }
  }
}

TEST_P(EveryRouter, CrossesFreeTerrainWithoutSearchingAllOfIt) {
  const Grid<std::uint8_t> zeros = Grid<std::uint8_t>::Zero(1000, 1000);
  int reports = 0;
  options_.control.progress = [&](double /*share*/) { ++reports; };
  EXPECT_EQ(Router(zeros).route({0, 0}, {999, 999}, options_)->cells.size(), 1999U);
  // There is a report for each tile, and for every 8192 cells that are taken singly.
  EXPECT_LE(reports, 100);
}

TEST_P(EveryRouter, RefusesBadEndsAndStops) {
  const Grid<double> costs{{1, infinity, 1}};
  const Router router(costs);
  EXPECT_FALSE(router.route({0, 0}, {2, 0}, options_));
  EXPECT_THAT([&] { (void)router.route({0, 0}, {1, 0}, options_); },
              ThrowsMessage<InputError>(HasSubstr("goal 1,0 is on a wall")));

  const maps::Map map = maps::generate("noise:300");
  const Router far(map.costs());
  std::stop_source stop;
  const RouteOptions stopping{
      GetParam(), {0, stop.get_token(), [&](double share) { share > 0 && stop.request_stop(); }}};
  EXPECT_THROW((void)far.route({0, 0}, {299, 299}, stopping), Stopped);
  expect_cheapest(map.costs(), {}, far, {0, 0}, {299, 299});
}

INSTANTIATE_TEST_SUITE_P(Route, EveryRouter, testing::ValuesIn(names_of(route_variants())),
                         test_name);

}  // namespace
}  // namespace wayfield::test
