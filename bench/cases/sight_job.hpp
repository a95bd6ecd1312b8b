#pragma once

#include <vector>

#include "cases/sight_input.hpp"

namespace wayfield::bench {

/// The view of one viewer in the middle, or the counts of several at random, on a prepared map.
class SightJob : public Job {
 public:
  explicit SightJob(const Settings& settings);

  [[nodiscard]] Input input() const override;
  [[nodiscard]] Trial trial(const Settings& settings) override;
  [[nodiscard]] Judge publish(Exchange& exchange) override;

  SightInput scene;
  std::vector<Cell> viewers;
  Grid<std::uint32_t> counts;

 private:
  [[nodiscard]] Verdict check();

  Grid<std::uint8_t> seen_;
  /// The right counts of every `stride_`-th cell.
  std::vector<std::uint32_t> expected_;
  std::int64_t stride_ = 1;
};

}  // namespace wayfield::bench
