#pragma once

#include <optional>
#include <utility>
#include <vector>

namespace wayfield::sweep {

/// A median, and an interval that holds the true median with probability `confidence` whatever the
/// samples' distribution.
struct Estimate {
  double median = 0;
  double low = 0;
  double high = 0;
  double confidence = 0;
  int samples = 0;
};

/// The narrowest interval between the kth least and the kth greatest sample that has at least 95%
/// confidence, or else the samples' range. There must be a sample.
[[nodiscard]] Estimate estimate(std::vector<double> samples);

enum class Change { faster, slower, inconclusive };

/// Whether chance alone would part the two intervals less than one time in twenty.
[[nodiscard]] bool enough_samples(const Estimate& before, const Estimate& after);

/// A change needs enough samples, and intervals that lie apart by `ratio`, and by 5% at least.
[[nodiscard]] Change change(const Estimate& before, const Estimate& after, double ratio = 1);

/// The least-squares slope of log y on log x, if there are three different x.
[[nodiscard]] std::optional<double> growth_exponent(
    const std::vector<std::pair<double, double>>& points);

}  // namespace wayfield::sweep
