#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <utility>

#include "grid/threads.hpp"
#include "wayfield/control.hpp"
#include "wayfield/error.hpp"

namespace wayfield {

/// Carries a call's stop token and progress callback into its loops, from any thread.
class Progress {
 public:
  Progress(const Control& control, std::int64_t total_work)
      : control_(control), total_work_(static_cast<double>(std::max<std::int64_t>(total_work, 1))) {
    advance(0);
  }

  /// Counts `work` more as done. Throws Stopped if a stop was requested, or another worker threw.
  [[gnu::noinline]] void advance(std::int64_t work) {
    if (control_.stop.stop_requested()) throw Stopped();
    stop_if_team_failed();
    if (!control_.progress) return;
    done_ += work;
    const std::unique_lock reporting(reporting_, std::try_to_lock);
    if (reporting) control_.progress(std::min(1.0, static_cast<double>(done_) / total_work_));
  }

  void finish() const {
    if (control_.progress) control_.progress(1);
  }

 private:
  const Control& control_;
  double total_work_;
  std::atomic<std::int64_t> done_{0};
  std::mutex reporting_;
};

/// Gathers one thread's small steps, each of which takes less time than a progress callback.
class ProgressTally {
 public:
  explicit ProgressTally(Progress& progress) : progress_(progress) {}

  void add(std::size_t cells) {
    unreported_ += static_cast<std::int64_t>(cells);
    if (unreported_ >= cells_per_report) progress_.advance(std::exchange(unreported_, 0));
  }

 private:
  static constexpr std::int64_t cells_per_report = 1 << 13;

  Progress& progress_;
  std::int64_t unreported_ = 0;
};

}  // namespace wayfield
