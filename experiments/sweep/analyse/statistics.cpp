#include "sweep/analyse/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <cmath>
#include <set>

namespace wayfield::sweep {
namespace {

constexpr double significance = 0.05;
/// Two runs of one binary differ by more than the samples of one process show.
constexpr double least_gap = 1.05;

}  // namespace

Estimate estimate(std::vector<double> samples) {
  std::ranges::sort(samples);
  const auto n = static_cast<int>(samples.size());
  // Each sample falls below the true median with probability one half.
  const boost::math::binomial below(n, 0.5);
  int left_out = 0;
  while (2 * cdf(below, left_out + 1) <= significance) ++left_out;
  return {.median = (samples[(n - 1) / 2] + samples[n / 2]) / 2,
          .low = samples[left_out],
          .high = samples[n - 1 - left_out],
          .confidence = 1 - 2 * cdf(below, left_out),
          .samples = n};
}

bool enough_samples(const Estimate& before, const Estimate& after) {
  // That all the samples on one side are the least, or the greatest, of all.
  const double by_chance = 2 * (before.samples + after.samples + 1) *
                           boost::math::beta(before.samples + 1, after.samples + 1);
  return by_chance <= significance;
}

Change change(const Estimate& before, const Estimate& after, double ratio) {
  if (!enough_samples(before, after)) return Change::inconclusive;
  const double gap = std::max(ratio, least_gap);
  if (after.high * gap < before.low) return Change::faster;
  return after.low > before.high * gap ? Change::slower : Change::inconclusive;
}

std::optional<double> growth_exponent(const std::vector<std::pair<double, double>>& points) {
  std::set<double> sizes;
  double mean = 0;
  for (const auto& [x, y] : points) {
    sizes.insert(x);
    mean += std::log(x) / static_cast<double>(points.size());
  }
  if (sizes.size() < 3) return std::nullopt;
  double covariance = 0;
  double variance = 0;
  for (const auto& [x, y] : points) {
    covariance += (std::log(x) - mean) * std::log(y);
    variance += (std::log(x) - mean) * (std::log(x) - mean);
  }
  return covariance / variance;
}

}  // namespace wayfield::sweep
