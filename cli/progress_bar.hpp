#pragma once

#include <algorithm>
#include <chrono>
#include <format>
#include <string>
#include <string_view>

namespace wayfield::cli {

/// One line on standard error, which appears once the work has run a while and is wiped at the end.
class ProgressBar {
 public:
  explicit ProgressBar(std::string_view label) : label_(label) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (width_ > 0) std::fputs(std::format("\r{:{}}\r", "", width_).c_str(), stderr);
  }

  void show(double share) {
    constexpr std::chrono::milliseconds pause(150);
    constexpr int length = 30;
    const Clock::time_point now = Clock::now();
    if (now - last_drawn_ < pause) return;
    last_drawn_ = now;
    share = std::clamp(share, 0.0, 1.0);
    const std::string line =
        std::format("\r{} [{:.<{}}] {:3.0f}% {:.1f} s", label_,
                    std::string(static_cast<int>(share * length), '#'), length, 100 * share,
                    std::chrono::duration<double>(now - start_).count());
    width_ = std::max(width_, line.size());
    std::fputs(line.c_str(), stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_drawn_ = start_;
  std::size_t width_ = 0;
};

}  // namespace wayfield::cli
