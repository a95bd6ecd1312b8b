#pragma once

#include <algorithm>

#include "grid/threads.hpp"

namespace wayfield {

/// The threads to use for a job that can keep `busy` of them busy. A small job does not even ask
/// TBB for its limit, which takes as long as drawing a line.
[[nodiscard]] inline int threads_worth(double busy, const Control& control) {
  if (busy < 2 && control.threads >= 0) return 1;
  return static_cast<int>(std::clamp<double>(busy, 1, usable_threads(control)));
}

}  // namespace wayfield
