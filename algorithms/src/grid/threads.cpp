#include "grid/threads.hpp"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <utility>

#include "wayfield/error.hpp"

namespace wayfield {
namespace {

thread_local const std::atomic<bool>* team_failed = nullptr;

std::mutex fork_mutex;
[[maybe_unused]] const int watching_forks = pthread_atfork(
    [] { fork_mutex.lock(); }, [] { fork_mutex.unlock(); }, [] { fork_mutex.unlock(); });

}  // namespace

void run_workers(int threads, const std::function<void(int)>& work) {
  if (threads <= 1) return work(0);
  std::atomic<bool> failed{false};
  std::exception_ptr first_failure;
  start_workers(threads, [&](int worker) {
    const std::atomic<bool>* const outer_team = std::exchange(team_failed, &failed);
    try {
      work(worker);
    } catch (...) {
      if (!failed.exchange(true)) first_failure = std::current_exception();
    }
    team_failed = outer_team;
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

void stop_if_team_failed() {
  if (team_failed != nullptr && *team_failed) throw Stopped();
}

std::unique_lock<std::mutex> lock_against_fork() { return std::unique_lock(fork_mutex); }

void for_each_piece(int threads, std::int64_t count, std::int64_t grain,
                    const std::function<void(std::int64_t, std::int64_t)>& work) {
  const std::int64_t pieces = (count + grain - 1) / grain;
  std::atomic<std::int64_t> next{0};
  run_workers(static_cast<int>(std::min<std::int64_t>(threads, pieces)), [&](int /*worker*/) {
    for (std::int64_t piece = next++; piece < pieces; piece = next++) {
      stop_if_team_failed();
      work(piece * grain, std::min(count, (piece + 1) * grain));
    }
  });
}

}  // namespace wayfield
