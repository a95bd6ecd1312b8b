#pragma once

#include "harness/map_input.hpp"
#include "wayfield/route.hpp"

namespace wayfield::bench {

/// The problem `route`: the costs of a batch of point-to-point queries on one map.
class RouteJob : public Job {
 public:
  explicit RouteJob(const Settings& settings);

  maps::Map map;
  std::vector<RouteQuery> queries;
  /// Where a trial leaves its answers.
  std::vector<double> costs;

  [[nodiscard]] Input input() const override;
  [[nodiscard]] Trial trial(const Settings& settings) override;
  [[nodiscard]] Judge publish(Exchange& exchange) override;

  [[nodiscard]] Verdict check(double tolerance = 0) const;

 private:
  struct Expected {
    double cost;
    double slack;
  };

  void take_scenarios(const std::string& file, int count, bool with_lengths);
  void draw_queries(int count, int seed);

  std::vector<Expected> expected_;
};

}  // namespace wayfield::bench
