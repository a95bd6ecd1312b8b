#include <gtest/gtest.h>

#include "grid/simd_targets.hpp"
// Only after the choice of targets:
#include <hwy/targets.h>

#include <thread>

#include "maps/inspect/default_source.hpp"
#include "maps/generate/generators.hpp"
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
      EXPECT_NE(algorithm, "auto") << "seed " << seed;
    }
  }
  return answered;
}

class EveryVariant : public testing::TestWithParam<std::string> {};

TEST_P(EveryVariant, GivesTheBitsOfScanOnRandomMaps) {
  for (std::uint64_t round = 0; round < (GetParam() == "scan" ? 1 : 4); ++round) {
    EXPECT_GE(expect_bits_of_scan(GetParam(), round),
              needs_one_cost(GetParam()) ? 10 : random_cases / 2);
  }
}

TEST_P(EveryVariant, IsCertifiedOnEveryGenerator) {
  const char* size = GetParam() == "scan" ? ":41x33" : ":331x270";
  for (const auto& generator : maps::generators()) {
    const maps::Map map = maps::generate(std::string(generator.name) + size);
    const std::vector sources{maps::default_source(map.costs())};
    for (const Rule rule : {Rule{}, Rule{Moves::eight, Step::mean, Corners::avoid}}) {
      try {
        const Grid<double> field =
            distance_field(map.costs(), sources,
                           {.rule = rule, .algorithm = GetParam(), .control = {.threads = 3}});
        EXPECT_EQ(find_field_fault(map.costs(), sources, view_of(field), rule), std::nullopt)
            << generator.name;
      } catch (const Declined&) {
        EXPECT_TRUE(needs_one_cost(GetParam()) || GetParam() == "dial") << generator.name;
      }
    }
  }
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

INSTANTIATE_TEST_SUITE_P(Agreement, EveryVariant, testing::ValuesIn(names_of(distance_variants())));

TEST(Agreement, HoldsOnEveryInstructionSet) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_GE(expect_bits_of_scan("delta-tiled", target % 7), random_cases / 2);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Agreement, SweepsTurnBackWhereADiagonalDetourIsCheaper) {
  struct Ground {
    const char* detour_wins_by;
    double scale;
    double source_cost;
    double cell_width;
    double cell_height;
  };
  for (const Ground ground : {Ground{"narrow cells", 1, 1, 1, 0.1},
                              {"rounding", 0.6, 1e16, 1, 1},
                              {"overflow", 1.2e308, 1e308, 1e-9, 1e-9}}) {
    int wrong = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      maps::Random random(seed);
      Grid<double> costs(40, 40);
      for (double& cost : costs.reshaped()) cost = ground.scale * (0.01 + 1.4 * random.unit());
      costs(20, 20) = ground.source_cost;
      const auto field = [&](const char* algorithm) {
        const Rule rule{Moves::eight, Step::mean, Corners::cut, ground.cell_width,
                        ground.cell_height};
        return distance_field(view_of(costs), {{20, 20}}, {.rule = rule, .algorithm = algorithm});
      };
      wrong += !same_bits(field("delta-tiled"), field("heap"));
    }
    EXPECT_EQ(wrong, 0) << ground.detour_wins_by;
  }
}

TEST(Agreement, QueuesAndBucketsGrowWithManySources) {
  for (const auto& [text, algorithm] :
       {std::pair("obstacles:200", "queues"), {"noise:200,max=15", "dial"}}) {
    RandomCase trial(2);
    trial.map = maps::generate(text);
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
