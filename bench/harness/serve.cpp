#include <iostream>

#include "harness/exchange.hpp"
#include "harness/modes.hpp"
#include "harness/stage.hpp"
#include "sweep/records/json.hpp"

namespace wayfield::bench {
namespace {

using sweep::Record;

struct SampleReporter : benchmark::BenchmarkReporter {
  Record sample;

  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    const Run& run = runs.front();
    const auto calls = static_cast<double>(run.iterations);
    sample.set("calls", calls);
    sample.set("seconds", run.real_accumulated_time / calls);
    sample.set("cpu_seconds", run.cpu_accumulated_time / calls);
  }
};

/// `answer` adds its fields to the reply, which keeps those it has when the case is declined.
void reply_to_lines(const std::function<void(const std::string&, Record&)>& answer) {
  for (std::string line; std::getline(std::cin, line);) {
    Record reply;
    try {
      answer(line, reply);
    } catch (const Declined& reason) {
      reply.set("declined", reason.what());
    }
    std::cout << sweep::json_text(reply) << '\n' << std::flush;
  }
}

Record verdict_of(const Judge& judge, double tolerance) try {
  const Verdict verdict = judge(tolerance);
  return verdict.fault ? Record{{"wrong", *verdict.fault}} : Record{{"checksum", verdict.checksum}};
} catch (const InputError& unreadable) {
  return {{"wrong", unreadable.what()}};
}

}  // namespace

void serve(const Settings& settings) {
  Stage stage;
  auto* timed = register_case("case", [&](benchmark::State& state) { stage.time(state); });
  reply_to_lines([&](const std::string& least_seconds, Record& reply) {
    reply = stage.prepare_job(settings);
    stage.prepare(settings);
    // Google Benchmark takes 0 to mean its own default.
    timed->MinTime(std::max(sweep::as_number(least_seconds).value(), 1e-9));
    SampleReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter, ".");
    reply.update(reporter.sample);
    reply.update(stage.judge());
  });
}

void referee(const Settings& settings) {
  Stage stage;
  Exchange exchange(settings.text("scratch"));
  exchange.put_number("format", sweep::result_format);
  exchange.put_text("problem", settings.text("problem"));
  exchange.put_text("answer", exchange.answer_file());
  Judge judge;
  reply_to_lines([&](const std::string& line, Record& reply) {
    const Record request = sweep::parse_record(line);
    reply = stage.prepare_job(settings);
    if (!judge) judge = stage.job().publish(exchange);
    if (request.has("threads")) {
      const auto job = exchange.folder() / ("job-" + request.text("threads") + ".json");
      exchange.put_number("threads", request.integer("threads"));
      exchange.write_job(job);
      reply.set("job", job.string());
    } else {
      reply.update(verdict_of(judge, request.number("tolerance")));
    }
    // So that no contestant is judged on what another one left.
    std::filesystem::remove(exchange.answer_file());
  });
}

}  // namespace wayfield::bench
