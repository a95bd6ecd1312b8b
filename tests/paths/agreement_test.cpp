#include <gtest/gtest.h>

#include <thread>

#include "each_target.hpp"
#include "maps/inspect/default_source.hpp"
#include "paths/field/variants.hpp"
#include "paths/random_case.hpp"
#include "wayfield/certificate.hpp"
#include "wayfield/error.hpp"

namespace wayfield::test {
namespace {

constexpr std::uint64_t random_cases = 400;

const Grid<double>& scanned(std::uint64_t seed) {
  static const auto fields = [] {
    std::vector<Grid<double>> all;
    all.reserve(random_cases);
    for (std::uint64_t i = 0; i < random_cases; ++i) all.push_back(RandomCase(i).solve("scan"));
    return all;
  }();
  return fields.at(seed);
}

/// Whether its row allows a variant to decline.
bool may_decline(const std::string& algorithm, bool has_start_values) {
  const Accepts& accepts = find_field_solver(algorithm).accepts;
  return accepts.unless != nullptr || (has_start_values && !accepts.start_values);
}

/// Returns how many of the cases the variant took on.
std::uint64_t expect_bits_of_scan(const std::string& algorithm, std::uint64_t round) {
  std::uint64_t answered = 0;
  for (std::uint64_t seed = 0; seed < random_cases; ++seed) {
    RandomCase trial(seed);
    trial.options.control.threads = std::array{1, 2, 3, 8}.at((seed + round) % 4);
    trial.options.tile = std::array{0, 16, 32, 64}.at((seed / 4 + round) % 4);
    trial.options.delta = trial.pick({0.0, 0.0, 1e-9, 0.5, 7.0, 1e4, infinity});
    try {
      EXPECT_TRUE(same_bits(trial.solve(algorithm.c_str()), scanned(seed))) << "seed " << seed;
      ++answered;
    } catch (const Declined&) {
      EXPECT_TRUE(may_decline(algorithm, trial.seeds().has_start_values())) << "seed " << seed;
    }
  }
  return answered;
}

class EveryVariant : public testing::TestWithParam<std::string> {};

TEST_P(EveryVariant, GivesTheBitsOfScanOnRandomMaps) {
  for (std::uint64_t round = 0; round < (GetParam() == "scan" ? 1 : 4); ++round) {
    EXPECT_GE(expect_bits_of_scan(GetParam(), round), GetParam() == "dial" ? random_cases / 2 : 10);
  }
}

TEST_P(EveryVariant, IsCertifiedOnEveryGenerator) {
  for (const std::string& recipe : every_recipe(GetParam() == "scan" ? "41x33" : "331x270")) {
    const maps::Map map = maps::generate(recipe);
    const std::vector sources{maps::default_source(map.costs())};
    for (const Rule rule : {Rule{}, Rule{Moves::eight, Step::mean, Corners::avoid}}) {
      try {
        const Grid<double> field =
            distance_field(map.costs(), sources,
                           {.rule = rule, .algorithm = GetParam(), .control = {.threads = 3}});
        EXPECT_EQ(find_field_fault(map.costs(), sources, view_of(field), rule), std::nullopt)
            << recipe;
      } catch (const Declined&) {
        EXPECT_TRUE(may_decline(GetParam(), false)) << recipe;
      }
    }
  }
}

TEST_P(EveryVariant, TakesStartValuesIfItsRowSaysSo) {
  const Grid<int> costs = Grid<int>::Constant(1, 6, 2);
  const auto solve = [&](double max_cost) {
    return distance_field(costs, Seeds({{0, 0}, {1, 0}, {5, 0}}, {0.5, 100, 3}),
                          {.max_cost = max_cost, .algorithm = GetParam()});
  };
  if (!find_field_solver(GetParam()).accepts.start_values) {
    EXPECT_THROW((void)solve(infinity), Declined);
    return;
  }
  EXPECT_TRUE(same_bits(solve(infinity), Grid<double>{{0.5, 2.5, 4.5, 6.5, 5, 3}}));
  EXPECT_TRUE(
      same_bits(solve(2.5), Grid<double>{{0.5, 2.5, infinity, infinity, infinity, infinity}}));
}

TEST_P(EveryVariant, CanBeCalledFromSeveralThreadsAtOnce) {
  const maps::Map map = maps::generate(GetParam() == "scan" ? "obstacles:40" : "obstacles:300");
  const std::vector sources{maps::default_source(map.costs())};
  const Grid<double> expected = distance_field(map.costs(), sources, {.algorithm = "heap"});
  std::vector<std::jthread> callers(4);
  for (auto& caller : callers) {
    caller = std::jthread([&] {
      const DistanceOptions options{.algorithm = GetParam(), .control = {.threads = 2}};
      EXPECT_TRUE(same_bits(distance_field(map.costs(), sources, options), expected));
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Agreement, EveryVariant, testing::ValuesIn(names_of(distance_variants())),
                         test_name);

// Its levels run out of room, and hand work back, only on maps far larger than `scan` can take.
TEST(Agreement, BmsspHoldsAtEveryDepthAmidTiesAndRounding) {
  maps::Random random(7);
  for (int round = 0; round < 60; ++round) {
    const std::array values{0.0, 1.0, 2.0, 1e-17, 0.1, 1e17, infinity};
    const int side = round % 20 == 0 ? 600 : 20 + random.below(130);
    const int first = random.below(3);
    const int count = 1 + random.below(7 - first);
    Grid<double> costs(side, side);
    for (double& cost : costs.reshaped()) cost = values.at(first + random.below(count));
    std::vector<Cell> sources(1 + random.below(round % 2 == 0 ? 1 : 300));
    for (Cell& source : sources) {
      source = {random.below(side), random.below(side)};
      costs(source.y, source.x) = 1;
    }
    const Rule rule{round % 3 == 0 ? Moves::eight : Moves::four};
    EXPECT_TRUE(same_bits(distance_field(costs, sources, {.rule = rule, .algorithm = "bmssp"}),
                          distance_field(costs, sources, {.rule = rule, .algorithm = "heap"})))
        << "round " << round;
  }
}

TEST(Agreement, HoldsOnEveryInstructionSet) {
  std::uint64_t round = 0;
  on_each_target([&] { EXPECT_EQ(expect_bits_of_scan("delta-tiled", ++round), random_cases); });
}

/// Whole costs are swept as floats, and not every instruction set narrows infinity to infinity.
TEST(Agreement, WallsStayWallsInNarrowLanesOnEveryInstructionSet) {
  for (const double wall : {infinity, std::nan("")}) {
    Grid<double> costs = Grid<double>::Ones(40, 40);
    costs.col(20) = wall;
    on_each_target([&] {
      const Grid<double> field = distance_field(costs, {{0, 0}}, {.algorithm = "delta-tiled"});
      EXPECT_EQ((field < infinity).count(), 20 * 40);
    });
  }
}

TEST(Agreement, SweepsTurnBackWhereADiagonalDetourIsCheaper) {
  struct Detour {
    const char* wins_by;
    double scale;
    double source_cost;
    double cell_width;
    double cell_height;
  };
  for (const Detour detour : {Detour{"narrow cells", 1, 1, 1, 0.1},
                              {"rounding", 0.6, 1e16, 1, 1},
                              {"overflow", 1.2e308, 1e308, 1e-9, 1e-9}}) {
    int wrong = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      maps::Random random(seed);
      Grid<double> costs(40, 40);
      for (double& cost : costs.reshaped()) cost = detour.scale * (0.01 + 1.4 * random.unit());
      costs(20, 20) = detour.source_cost;
      const auto field = [&](const char* algorithm) {
        const Rule rule{Moves::eight, Step::mean, Corners::cut, detour.cell_width,
                        detour.cell_height};
        return distance_field(view_of(costs), {{20, 20}}, {.rule = rule, .algorithm = algorithm});
      };
      wrong += !same_bits(field("delta-tiled"), field("heap"));
    }
    EXPECT_EQ(wrong, 0) << detour.wins_by;
  }
}

TEST(Agreement, QueuesAndBucketsGrowWithManySources) {
  for (const auto& [text, algorithm] :
       {std::pair("obstacles:200", "queues"), {"noise:200,max=15", "dial"}}) {
    RandomCase trial(2);
    trial.map = maps::generate(text);
    trial.starts.clear();
    trial.sources.resize(3000);
    std::ranges::generate(trial.sources, [&] { return trial.open_cell(); });
    for (const Rule rule :
         {Rule{}, Rule{Moves::eight}, Rule{Moves::eight, Step::mean, Corners::cut}}) {
      trial.options = {.rule = rule};
      EXPECT_TRUE(same_bits(trial.solve(algorithm), trial.solve("heap"))) << text;
    }
  }
}

TEST(Agreement, DeltaSteppingSharesOutLargeRounds) {
  const maps::Map map = maps::generate("noise:400,max=9");
  std::vector<Cell> sources;
  for (int i = 0; i < 400; i += 2) sources.insert(sources.end(), {{i, i}, {i, 399 - i}, {i, 200}});
  const Grid<double> expected = distance_field(map.costs(), sources, {.algorithm = "heap"});
  for (const int threads : {2, 3, 8}) {
    for (const double delta : {0.0, 1.0, 40.0, infinity}) {
      const DistanceOptions options{
          .algorithm = "delta", .delta = delta, .control = {.threads = threads}};
      EXPECT_TRUE(same_bits(distance_field(map.costs(), sources, options), expected));
    }
  }
}

}  // namespace
}  // namespace wayfield::test
