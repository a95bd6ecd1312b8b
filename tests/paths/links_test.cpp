#include "wayfield/links.hpp"

#include <gmock/gmock.h>

#include "each_target.hpp"
#include "paths/random_case.hpp"
#include "wayfield/certificate.hpp"
#include "wayfield/error.hpp"

namespace wayfield::test {
namespace {

void expect_links_lead_home(RandomCase& trial) {
  const CostView costs = trial.map.costs();
  const Rule& rule = trial.options.rule;
  const Grid<double> field = trial.solve("auto");
  const auto links = back_links(costs, trial.seeds(), view_of(field), rule, {.threads = 3});
  const auto nearest = nearest_source(view_of(links), trial.seeds(), {.threads = 3});
  EXPECT_TRUE(((links == link_none) == (field == infinity)).all());
  EXPECT_TRUE(((nearest == -1) == (field == infinity)).all());
  EXPECT_TRUE(
      (links == back_links(costs, trial.seeds(), view_of(field), rule, {.threads = 1})).all());

  for (int walk = 0; walk < 20; ++walk) {
    const Cell cell = trial.open_cell();
    Route route{field(cell.y, cell.x), follow_links(view_of(links), cell)};
    ASSERT_EQ(route.cells.empty(), route.cost == infinity);
    if (route.cells.empty()) continue;
    std::ranges::reverse(route.cells);
    const int source = nearest(cell.y, cell.x);
    const double start = trial.seeds().start(source);
    const Cell home = trial.sources.at(source);
    EXPECT_EQ(route.cells.front(), home);
    EXPECT_EQ(field(home.y, home.x), start);
    // Taking a start value off again would lose the digits of the steps.
    if (start == 0) {
      EXPECT_EQ(find_route_fault(costs, home, cell, route, rule), std::nullopt);
    }
  }
}

TEST(Links, LeadToTheNearestSourceOnEveryInstructionSet) {
  on_each_target([] {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
      SCOPED_TRACE(seed);
      RandomCase trial(seed);
      expect_links_lead_home(trial);
    }
  });
}

TEST(Links, PassThroughASourceThatStartsTooLate) {
  const Grid<int> costs = Grid<int>::Ones(1, 6);
  const Seeds seeds({{0, 0}, {1, 0}, {5, 0}}, {0, 50, 2.5});
  const Grid<double> field = distance_field(costs, seeds);
  const auto links = back_links(costs, seeds, view_of(field));
  EXPECT_THAT(links.reshaped(), testing::ElementsAre(link_source, 5, 5, 5, 1, link_source));
  const auto nearest = nearest_source(view_of(links), seeds);
  EXPECT_THAT(nearest.reshaped(), testing::ElementsAre(0, 0, 0, 0, 2, 2));
}

TEST(Links, CrossWideFreeTerrain) {
  for (const Moves moves : {Moves::four, Moves::eight}) {
    RandomCase trial(0);
    trial.map = maps::generate("zeros:1030x300");
    trial.sources = {{0, 0}, {700, 290}, {512, 128}};
    trial.starts.clear();
    trial.options = {.rule = {moves}};
    expect_links_lead_home(trial);
  }
}

TEST(Links, TakeNoDetourOnFreeTerrain) {
  const Grid<int> zeros = Grid<int>::Zero(3, 3);
  const FlowField flow = flow_field(zeros, {{0, 1}}, {.rule = {Moves::eight}});
  EXPECT_EQ(follow_links(view_of(flow.links), {2, 1}), (std::vector<Cell>{{2, 1}, {1, 1}, {0, 1}}));
}

TEST(Links, AFlowFieldPricesTheWayToTheGoal) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    RandomCase trial(seed);
    const CostView costs = trial.map.costs();
    const Rule rule = trial.options.rule;
    const Cell goal = trial.open_cell();
    const Cell start = trial.open_cell();
    const FlowField flow = flow_field(costs, {goal}, {.rule = rule});
    const double there = distance_field(costs, {start}, {.rule = rule})(goal.y, goal.x);
    if (there > 1e300) continue;
    const Route route{there, follow_links(view_of(flow.links), start)};
    EXPECT_NEAR(flow.distances(start.y, start.x), there, 1e-11 * there) << "seed " << seed;
    EXPECT_EQ(find_route_fault(costs, start, goal, route, rule), std::nullopt) << "seed " << seed;
  }
}

TEST(Links, RefuseAFieldOrLinksThatDoNotFit) {
  const Grid<int> costs{{1, 1, 1}};
  const Grid<double> other_field{{0, 1, 5}};
  EXPECT_THROW((void)back_links(costs, {{0, 0}}, view_of(other_field)), CellError);
  for (const auto& links : {Grid<std::uint8_t>{{0, 1, 5}}, Grid<std::uint8_t>{{0, 1, 1}},
                            Grid<std::uint8_t>{{0, 9, 5}}, Grid<std::uint8_t>{{0, 1, 255}}}) {
    EXPECT_THROW((void)follow_links(view_of(links), {1, 0}), CellError);
    EXPECT_THROW((void)nearest_source(view_of(links), {{0, 0}}), CellError);
  }
}

}  // namespace
}  // namespace wayfield::test
