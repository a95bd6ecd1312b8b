#pragma once

#include <vector>

#include "cases/sight_input.hpp"

namespace wayfield::bench {

/// A batch of lines of sight between random open cells, on a prepared map.
class LineOfSightJob : public Job {
 public:
  explicit LineOfSightJob(const Settings& settings);

  [[nodiscard]] Input input() const override { return scene.describe(queries); }
  [[nodiscard]] Trial trial(const Settings& settings) override;
  [[nodiscard]] Judge publish(Exchange& exchange) override;

  /// Judges `answers`: whether each is clear, and which wall it names if `with_walls`.
  [[nodiscard]] Verdict check(bool with_walls) const;

  SightInput scene;
  std::vector<Segment> queries;
  std::vector<LineOfSight> answers;

 private:
  std::vector<LineOfSight> expected_;
};

}  // namespace wayfield::bench
