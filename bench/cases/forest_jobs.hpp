#pragma once

// The problems whose answer is a forest of cheapest routes. Ties may be broken either way, so an
// answer is right if a flood from the sources, along steps that are tight in the certified field
// and that the answer allows, covers all that is in reach.

#include "cases/field_job.hpp"

namespace wayfield::bench {

/// The problem `nearest`: a field, and each cell's nearest source.
class NearestJob : public FieldJob {
 public:
  using FieldJob::FieldJob;

  Grid<std::int32_t> labels;

  [[nodiscard]] Trial trial(const Settings& settings) override;
  [[nodiscard]] Judge publish(Exchange& exchange) override;

  /// Checks `field` and `labels`.
  [[nodiscard]] Verdict check(double tolerance = 0);

 private:
  std::string accepted_;
};

/// The problem `flow`: a field toward the sources, and each cell's first step.
class FlowJob : public FieldJob {
 public:
  explicit FlowJob(const Settings& settings) : FieldJob(settings, true) {}

  Grid<std::uint8_t> links;

  [[nodiscard]] Trial trial(const Settings& settings) override;
  [[nodiscard]] Judge publish(Exchange& exchange) override;

  /// Checks `field` and `links`.
  [[nodiscard]] Verdict check(double tolerance = 0);

 private:
  std::string accepted_;
};

}  // namespace wayfield::bench
