#include "maps/gdal/module/offline_thread.hpp"

#include <seccomp.h>

#include <cerrno>
#include <memory>
#include <thread>

namespace wayfield::maps::in_gdal {
namespace {

/// The restriction passes to any thread that this one starts.
bool confine_this_thread() {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                      seccomp_release);
  for (const int call :
       {SCMP_SYS(socket), SCMP_SYS(io_uring_setup), SCMP_SYS(execve), SCMP_SYS(execveat)}) {
    if (seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(EACCES), call, 0) != 0) return false;
  }
  return seccomp_load(filter.get()) == 0;
}

}  // namespace

OfflineThread& OfflineThread::instance() {
  static auto* const thread = new OfflineThread;
  return *thread;
}

OfflineThread::OfflineThread() {
  std::thread([this] {
    while (true) {
      posted_.acquire();
      job_();
      finished_.release();
    }
  }).detach();
  confined_ = run(confine_this_thread);
}

void OfflineThread::hand_over(std::function<void()> job) {
  const std::scoped_lock lock(one_at_a_time_);
  job_ = std::move(job);
  posted_.release();
  finished_.acquire();
}

}  // namespace wayfield::maps::in_gdal
