// All that the library asks of TBB's scheduler. tests/races links its own in place of this file.

#include <pthread.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <map>

#include "grid/threads.hpp"
#include "wayfield/error.hpp"

namespace wayfield {
namespace {

std::atomic<bool> workers_started{false};
std::atomic<bool> forked_from_workers{false};
[[maybe_unused]] const int watching_forks =
    pthread_atfork(nullptr, nullptr, [] { forked_from_workers = workers_started.load(); });

/// Making an arena costs more than a small job, so each calling thread keeps its own.
tbb::task_arena& arena_of(int threads) {
  workers_started = true;
  thread_local std::map<int, tbb::task_arena> arenas;
  return arenas.try_emplace(threads, threads).first->second;
}

}  // namespace

int usable_threads(const Control& control) {
  if (control.threads < 0) throw InputError("the number of threads must not be negative");
  if (control.threads == 1 || forked_from_workers) return 1;
  // TBB answers under locks of its own.
  const auto lock = lock_against_fork();
  const auto limit = static_cast<int>(
      tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
  return std::min(limit, control.threads == 0 ? tbb::info::default_concurrency() : control.threads);
}

void start_workers(int threads, const std::function<void(int)>& work) {
  arena_of(threads).execute([&] {
    // Isolated, so that cancelling a caller's own parallel loop cannot silently skip workers.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(0, threads, work, tbb::simple_partitioner{}, context);
  });
}

}  // namespace wayfield
