#pragma once

#include <span>
#include <vector>

#include "harness/map_input.hpp"
#include "wayfield/sight.hpp"

namespace wayfield::bench {

/// A map and a rule of sight.
struct SightInput {
  explicit SightInput(const Settings& settings);

  /// The parameters of both, then `others`.
  [[nodiscard]] static std::vector<Parameter> parameters(std::vector<Parameter> others);

  [[nodiscard]] Input describe(std::span<const Cell> cells, std::int64_t items) const;
  [[nodiscard]] Input describe(std::span<const Segment> segments) const;
  [[nodiscard]] SightOptions options(const Settings& settings) const;
  /// A trial's `measure`: what making a `SightMap` costs.
  [[nodiscard]] std::function<Metrics()> preparation(const Control& control) const;
  void publish(Exchange& exchange) const;

  maps::Map map;
  SightMap walls;
  SightRule rule;
};

/// `queries` and `length`, which `random_queries` reads.
[[nodiscard]] std::vector<Parameter> query_parameters();

/// Random pairs of open cells.
[[nodiscard]] std::vector<Segment> random_queries(const SightInput& input,
                                                  const Settings& settings);

/// The best of three timings of `prepare`, as `prepare_seconds`.
[[nodiscard]] Metrics time_preparation(const std::function<void()>& prepare);

}  // namespace wayfield::bench
