#include "sweep/analyse/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "maps/generate/random.hpp"

namespace wayfield::sweep {
namespace {

std::vector<double> run_of(int count, double first = 1) {
  std::vector<double> samples(count);
  std::iota(samples.rbegin(), samples.rend(), first);
  return samples;
}

TEST(Estimate, TakesTheRanksOfTheBinomialTable) {
  struct Row {
    int samples, low, high;
    double confidence;
  };
  for (const Row row :
       {Row{1, 1, 1, 0}, Row{5, 1, 5, 0.9375}, Row{6, 1, 6, 0.96875}, Row{10, 2, 9, 0.978516},
        Row{20, 6, 15, 0.958611}, Row{100, 40, 61, 0.9648}}) {
    const Estimate found = estimate(run_of(row.samples));
    EXPECT_EQ(found.median, (row.samples + 1) / 2.0);
    EXPECT_EQ(found.low, row.low);
    EXPECT_EQ(found.high, row.high);
    EXPECT_NEAR(found.confidence, row.confidence, 1e-4);
  }
}

TEST(Estimate, CoversTheMedianOfSkewedSamplesAsOftenAsItSays) {
  maps::Random random(1);
  constexpr int trials = 4000;
  int covered = 0;
  Estimate found;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<double> samples(15);
    for (double& sample : samples) sample = -std::log(1 - random.unit());
    found = estimate(samples);
    covered += found.low <= std::log(2) && std::log(2) <= found.high;
  }
  EXPECT_NEAR(1.0 * covered / trials, found.confidence, 0.01);
}

TEST(Change, NeedsPartedIntervalsAndEnoughSamples) {
  EXPECT_EQ(change(estimate(run_of(4, 10)), estimate(run_of(4))), Change::faster);
  EXPECT_EQ(change(estimate(run_of(4)), estimate(run_of(4, 10))), Change::slower);
  EXPECT_EQ(change(estimate(run_of(7)), estimate(run_of(7, 6))), Change::inconclusive);
  EXPECT_EQ(change(estimate(run_of(7, 1000)), estimate(run_of(7, 1020))), Change::inconclusive);
  EXPECT_EQ(change(estimate(run_of(3)), estimate(run_of(3, 100))), Change::inconclusive);
}

TEST(GrowthExponent, IsThePowerOfAPowerLaw) {
  EXPECT_NEAR(*growth_exponent({{10, 3e-7}, {100, 3e-5}, {2000, 1.2e-2}}), 2, 1e-9);
  EXPECT_FALSE(growth_exponent({{10, 1}, {100, 2}, {100, 3}}));
}

}  // namespace
}  // namespace wayfield::sweep
