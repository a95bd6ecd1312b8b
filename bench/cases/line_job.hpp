#pragma once

#include <vector>

#include "cases/line_accuracy.hpp"
#include "harness/problem.hpp"

namespace wayfield::bench {

/// A batch of random segments, all on a canvas of bytes.
class LineJob : public Job {
 public:
  explicit LineJob(const Settings& settings);

  [[nodiscard]] Input input() const override;
  [[nodiscard]] Trial trial(const Settings& settings) override;
  [[nodiscard]] Judge publish(Exchange& exchange) override;

  /// A trial's `measure`, if the case asks for accuracy.
  [[nodiscard]] std::function<Metrics()> accuracy_of(DrawOne draw) const;

  bool real_ends;
  std::vector<RealSegment> segments;
  /// The same segments, between the nearest cells.
  std::vector<Segment> whole_segments;
  Grid<std::uint8_t> canvas;

 private:
  [[nodiscard]] Verdict check(std::string_view rule);

  bool measures_accuracy_;
  std::map<std::string_view, Grid<std::uint8_t>> expected_;
};

}  // namespace wayfield::bench
