#pragma once

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include "harness/problem.hpp"
#include "sweep/host/machine.hpp"

namespace wayfield::bench {

/// The one place where a case is timed. It holds one job and one trial, and keeps them for as long
/// as the cases that follow can use them.
class Stage {
 public:
  /// Makes the case's job. Returns the result columns that describe its input.
  const sweep::Record& prepare_job(const Settings& settings);
  [[nodiscard]] Job& job() const { return *job_; }

  /// Makes the case's job and trial.
  void prepare(const Settings& settings);

  void time(benchmark::State& state);

  /// Checks the last call. Returns `checksum`, `peak_bytes` and the metrics, or `wrong`.
  [[nodiscard]] sweep::Record judge();

 private:
  double start_up_bytes_ = sweep::memory_of("self", "VmRSS");
  Settings settings_;
  std::string input_;
  sweep::Record input_columns_;
  std::unique_ptr<Job> job_;
  std::optional<tbb::global_control> parallelism_;
  Trial trial_;
  /// Taken once, before checks add their own memory.
  std::optional<sweep::Record> measures_;
};

/// Registers `run` with the clocks that parallel code needs.
benchmark::internal::Benchmark* register_case(const std::string& name,
                                              const std::function<void(benchmark::State&)>& run);

}  // namespace wayfield::bench
