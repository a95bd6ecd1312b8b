#pragma once

#include <functional>
#include <stop_token>

namespace wayfield {

/// How a long call runs. Nothing here changes its answer.
struct Control {
  /// The most threads to use; 0 is one for each core.
  int threads = 0;
  /// Once a stop is requested, the call soon throws `Stopped`.
  std::stop_token stop{};
  /// Told the share of the work that is done, rising to 1. It is called on any of the call's
  /// threads, never on two at once. What it throws ends the call and reaches the caller.
  std::function<void(double)> progress{};
};

}  // namespace wayfield
