#pragma once

#include <stop_token>

#include "sweep/analyse/results.hpp"
#include "sweep/plan/plan.hpp"

namespace wayfield::sweep {

struct RunOptions {
  std::filesystem::path folder;
  Shard shard{};
  std::stop_token stop{};
};

/// Takes the samples that the folder still lacks, and writes the summary. Progress goes to
/// standard error. Throws InputError or Stopped; whatever ends it, the samples taken so far are
/// kept.
Results run_sweep(const Plan& plan, const RunOptions& options);

}  // namespace wayfield::sweep
