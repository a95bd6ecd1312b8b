#include "harness/stage.hpp"

#include <malloc.h>

#include <fstream>

namespace wayfield::bench {
namespace {

/// Leaves what preparation used and freed out of the peak.
void reset_peak_memory() {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";
}

Trial make_trial(Job& job, const Settings& settings) {
  for (const Rival& rival : Registered<Rival>::all()) {
    if (rival.problem == settings.text("problem") && rival.name == settings.text("algorithm")) {
      return rival.trial(job, settings);
    }
  }
  return job.trial(settings);
}

}  // namespace

const sweep::Record& Stage::prepare_job(const Settings& settings) {
  if (job_ && settings.text("input") == input_) return input_columns_;
  settings_ = {};
  trial_ = {};
  job_.reset();
  job_ = sweep::find_named(Registered<Problem>::all(), "problem", settings.text("problem"))
             .make_job(settings);
  input_ = settings.text("input");

  const Input input = job_->input();
  input_columns_ = input.resolved;
  input_columns_.set("width", input.size.width);
  input_columns_.set("height", input.size.height);
  input_columns_.set("cells", static_cast<double>(input.size.cells()));
  input_columns_.set("items", static_cast<double>(input.items));
  input_columns_.set("input_checksum", input.checksum);
  return input_columns_;
}

void Stage::prepare(const Settings& settings) {
  if (settings == settings_) return;
  settings_ = {};
  trial_ = {};
  parallelism_.reset();
  prepare_job(settings);
  parallelism_.emplace(tbb::global_control::max_allowed_parallelism, settings.integer("threads"));
  trial_ = make_trial(*job_, settings);
  settings_ = settings;
  measures_.reset();
  reset_peak_memory();
}

void Stage::time(benchmark::State& state) {
  // Google Benchmark's timer must be stopped by running its loop to the end.
  std::exception_ptr failure;
  for ([[maybe_unused]] const auto iteration : state) {
    try {
      trial_.call();
    } catch (...) {
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

sweep::Record Stage::judge() {
  const double peak_bytes = sweep::memory_of("self", "VmHWM") - start_up_bytes_;
  const Verdict verdict = trial_.check();
  if (verdict.fault) return {{"wrong", *verdict.fault}};
  if (!measures_) {
    measures_.emplace().set("peak_bytes", std::max(peak_bytes, 0.0));
    for (const auto& [name, value] : trial_.measure ? trial_.measure() : Metrics{}) {
      measures_->set(name, value);
    }
  }
  sweep::Record columns = *measures_;
  columns.set("checksum", verdict.checksum);
  return columns;
}

benchmark::internal::Benchmark* register_case(const std::string& name,
                                              const std::function<void(benchmark::State&)>& run) {
  return benchmark::RegisterBenchmark(name.c_str(), run)->UseRealTime()->MeasureProcessCPUTime();
}

}  // namespace wayfield::bench
