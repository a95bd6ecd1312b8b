#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace wayfield::cli {

/// One line on standard error, which appears once the work has run a while and is wiped at the end.
class ProgressBar {
 public:
  explicit ProgressBar(std::string_view label) : label_(label) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(double share);

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_drawn_ = start_;
  std::size_t width_ = 0;
};

}  // namespace wayfield::cli
