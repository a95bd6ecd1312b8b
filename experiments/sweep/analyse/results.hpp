#pragma once

#include <filesystem>

#include "sweep/records/environment.hpp"
#include "sweep/records/table.hpp"

namespace wayfield::sweep {

/// A finished sweep.
struct Results {
  Environment environment;
  std::vector<Record> summary;
};

[[nodiscard]] Columns sample_columns(const ProblemColumns& columns);

/// These throw InputError.
[[nodiscard]] Environment read_environment(const std::filesystem::path& folder);
[[nodiscard]] Results read_results(const std::filesystem::path& folder);

/// Computes summary.csv from the samples, which marks the sweep as finished.
Results finish_results(const std::filesystem::path& folder, const Environment& environment,
                       const std::vector<Record>& samples);

/// What makes samples taken under the one unfit to join the other's; empty if nothing does.
/// Machines and shards are left to the caller.
[[nodiscard]] std::string find_mismatch(const Environment& a, const Environment& b);

}  // namespace wayfield::sweep
