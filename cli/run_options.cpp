#include "cli/run_options.hpp"

#include <unistd.h>

#include "cli/interrupt.hpp"
#include "cli/progress_bar.hpp"

namespace wayfield::cli {

void declare_algorithm(CLI::App& command, std::string& algorithm) {
  command.add_option("--algorithm", algorithm, "See wayfield list (default: auto)")
      ->type_name("NAME");
}

void RunOptions::declare(CLI::App& command) {
  command.add_option("--threads", threads_, "The most threads to use (default: one for each core)")
      ->check(CLI::Range(0, 1024).description(""))
      ->type_name("N");
  command.add_flag("--json", json, "Print one JSON object");
  command.add_flag("--progress", progress_, "Show progress even if standard error is no terminal");
}

void RunOptions::start() {
  if (threads_ > 0) parallelism_.emplace(tbb::global_control::max_allowed_parallelism, threads_);
  interrupt_token();
}

Control RunOptions::control() const { return {.threads = threads_, .stop = interrupt_token()}; }

double RunOptions::timed(std::string_view label,
                         const std::function<void(const Control&)>& work) const {
  ProgressBar bar(label);
  Control watched = control();
  if (progress_ || isatty(STDERR_FILENO) != 0) {
    watched.progress = [&](double share) { bar.show(share); };
  }
  const auto start = std::chrono::steady_clock::now();
  work(watched);
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace wayfield::cli
