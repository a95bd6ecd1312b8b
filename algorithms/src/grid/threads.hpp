#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <mutex>

#include "wayfield/control.hpp"

namespace wayfield {

/// How many threads a call may really use: what it asked for, within TBB's process-wide limit.
/// It is 1 in a forked child, where TBB's workers no longer exist. Throws InputError if negative.
[[nodiscard]] int usable_threads(const Control& control);

/// The threads to use for a job that can keep `busy` of them busy. A small job does not even ask
/// TBB for its limit, which takes as long as drawing a line.
[[nodiscard]] inline int threads_worth(double busy, const Control& control) {
  if (busy < 2 && control.threads >= 0) return 1;
  return static_cast<int>(std::clamp<double>(busy, 1, usable_threads(control)));
}

/// Calls `work(worker)` for each worker from 0 to `threads` - 1. The calls need not overlap in
/// time, so none may wait for another to start. With one thread, TBB is not touched. The first
/// exception stops the other workers at their next `stop_if_team_failed`, and reaches the caller.
void run_workers(int threads, const std::function<void(int)>& work);

/// Throws Stopped if another worker of this thread's `run_workers` has thrown.
void stop_if_team_failed();

/// The scheduler under `run_workers`. `work` must not throw.
void start_workers(int threads, const std::function<void(int)>& work);

/// Holds off `fork`, so that a child never inherits state that is half changed, or a lock that
/// nobody will release. For the few instructions in which calls touch what they share.
[[nodiscard]] std::unique_lock<std::mutex> lock_against_fork();

/// Calls `work(begin, end)` on pieces of [0, count), each at most `grain` long, on up to `threads`
/// threads. Pieces are handed out in order.
void for_each_piece(int threads, std::int64_t count, std::int64_t grain,
                    const std::function<void(std::int64_t, std::int64_t)>& work);

}  // namespace wayfield
