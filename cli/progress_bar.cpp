#include "cli/progress_bar.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wayfield::cli {

ProgressBar::~ProgressBar() {
  if (width_ > 0) std::fputs(fmt::format("\r{:{}}\r", "", width_).c_str(), stderr);
}

void ProgressBar::show(double share) {
  constexpr std::chrono::milliseconds pause(150);
  constexpr int length = 30;
  const Clock::time_point now = Clock::now();
  if (now - last_drawn_ < pause) return;
  last_drawn_ = now;
  share = std::clamp(share, 0.0, 1.0);
  const std::string line =
      fmt::format("\r{} [{:.<{}}] {:3.0f}% {:.1f} s", label_,
                  std::string(static_cast<int>(share * length), '#'), length, 100 * share,
                  std::chrono::duration<double>(now - start_).count());
  width_ = std::max(width_, line.size());
  std::fputs(line.c_str(), stderr);
}

}  // namespace wayfield::cli
