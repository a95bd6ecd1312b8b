#pragma once

#include <map>

#include "sweep/host/child.hpp"
#include "sweep/plan/plan.hpp"

namespace wayfield::sweep {

/// Takes samples of the cases of one input. Each case has a process of its own, which waits between
/// its samples, so that interleaving them costs no second preparation.
class Sampler {
 public:
  /// `scratch` is made here, and removed with this object.
  Sampler(const Spec& spec, std::filesystem::path scratch, Limits limits);
  ~Sampler();

  /// The measured columns of one sample, with its `status` and `note`. Throws Stopped.
  [[nodiscard]] Record sample(const PlannedCase& next);

  /// Ends the case's process.
  void release(const PlannedCase& finished);

 private:
  [[nodiscard]] Record ask_bench(const PlannedCase& next);
  [[nodiscard]] Record ask_contestant(const PlannedCase& next);
  [[nodiscard]] Record ask_referee(const PlannedCase& next, const Record& request);
  [[nodiscard]] std::vector<std::string> bench_command(const char* mode, Record settings) const;
  [[nodiscard]] Child& child_of(const PlannedCase& next, const std::vector<std::string>& command);

  std::filesystem::path folder_;
  std::filesystem::path scratch_;
  Limits limits_;
  std::map<std::string, Child> children_;
  /// Publishes the input for all outside contestants, and judges their answers.
  std::optional<Child> referee_;
  /// The checksum of an answer that has passed its check; others like it need no second proof.
  std::string certified_;
};

}  // namespace wayfield::sweep
