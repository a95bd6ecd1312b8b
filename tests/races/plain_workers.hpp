#pragma once

#include <atomic>

namespace wayfield {

/// How many calls of `run_workers` have had more than one worker.
inline std::atomic<int> parallel_runs{0};

}  // namespace wayfield
