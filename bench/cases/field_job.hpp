#pragma once

#include "harness/map_input.hpp"
#include "maps/inspect/find_difference.hpp"
#include "wayfield/distance.hpp"

namespace wayfield::bench {

/// The problem `distance`, and the base of the others that start from a field.
class FieldJob : public Job {
 public:
  /// With `inbound`, the field holds the cost of going to a source, not of coming from one.
  explicit FieldJob(const Settings& settings, bool inbound = false);

  maps::Map map;
  std::vector<Cell> sources;
  /// The rule under which the field grows from the sources.
  Rule rule;
  double max_cost;
  /// Where a trial leaves its field.
  Grid<double> field;

  [[nodiscard]] Input input() const override;
  [[nodiscard]] Trial trial(const Settings& settings) override;
  [[nodiscard]] Judge publish(Exchange& exchange) override;

  /// Gives `field` its pages, filled with what no answer holds.
  void clear_field();
  [[nodiscard]] Verdict check_field();

 protected:
  /// Under the map's own rule.
  [[nodiscard]] DistanceOptions options(const Settings& settings) const;
  /// Leaves the certified field in `field`, and returns its checksum.
  std::string solve();
  void publish_input(Exchange& exchange) const;

 private:
  /// The checksum of a field that has passed the certificate, here or earlier in the sweep.
  std::string certified_;
};

/// A map, sources on it and the tuning of the distance variants, then `others`.
/// Only a problem that can be `limited` takes `max_cost`.
[[nodiscard]] std::vector<Parameter> field_parameters(const std::vector<Parameter>& others = {},
                                                      bool limited = false);

}  // namespace wayfield::bench
