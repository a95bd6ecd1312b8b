#pragma once

#include <tbb/global_control.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>
#include <string_view>

#include "wayfield/control.hpp"

namespace wayfield::cli {

void declare_algorithm(CLI::App& command, std::string& algorithm);

/// --threads, --json and --progress.
class RunOptions {
 public:
  bool json = false;

  void declare(CLI::App& command);

  /// Caps the whole process at the threads asked for, and arms Ctrl-C. Call it first.
  void start();

  /// The threads and the stop token, for a call that needs no progress bar.
  [[nodiscard]] Control control() const;

  /// Runs `work` under a progress bar called `label`, and returns the seconds that it took.
  double timed(std::string_view label, const std::function<void(const Control&)>& work) const;

 private:
  int threads_ = 0;
  bool progress_ = false;
  std::optional<tbb::global_control> parallelism_;
};

}  // namespace wayfield::cli
