#pragma once

#include "sweep/plan/plan.hpp"

namespace wayfield::sweep {

/// All that samples of this plan depend on. It reads every file that the spec names, and throws
/// InputError if one is missing or bad.
[[nodiscard]] Environment describe_environment(const Plan& plan, Shard shard,
                                               const std::filesystem::path& result_folder);

}  // namespace wayfield::sweep
