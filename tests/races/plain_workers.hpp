#pragma once

#include <atomic>

namespace wayfield {

/// How many calls of `run_workers` with more than one worker are under way.
inline std::atomic<int> parallel_runs{0};

}  // namespace wayfield
