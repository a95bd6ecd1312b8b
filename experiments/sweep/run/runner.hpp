#pragma once

#include "sweep/run/run.hpp"
#include "sweep/run/sample_log.hpp"
#include "sweep/run/sampler.hpp"

namespace wayfield::sweep {

/// Decides which sample comes next from those in the log alone, which is why a sweep can resume.
class Runner {
 public:
  Runner(const Plan& plan, const Environment& environment, const RunOptions& options);

  [[nodiscard]] const std::vector<Record>& samples() const { return log_.rows(); }

  /// The repetition that a case needs next; 0 if it is finished. A skipped case is tried again by
  /// each run, since what it lacked may have been installed.
  [[nodiscard]] int next_repetition(const PlannedCase& next) const;

  /// Samples the cases round by round, each round in a new seeded order.
  void run(Race race);

 private:
  void note_timeout(const Record& row);
  void take_sample(Sampler& sampler, const PlannedCase& next, int repetition);

  const Spec& spec_;
  std::filesystem::path scratch_;
  int cores_;
  Limits limits_;
  SampleLog log_;
  /// For each series, the least number of cells on which it ran out of time.
  std::map<std::string, double> timed_out_at_;
};

}  // namespace wayfield::sweep
