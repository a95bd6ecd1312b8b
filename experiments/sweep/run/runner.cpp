#include "sweep/run/runner.hpp"

#include "maps/generate/random.hpp"
#include "sweep/analyse/summary.hpp"

namespace wayfield::sweep {
namespace {

/// Of the machine's memory, where a spec sets no limit. Waiting cases may take half as much again.
constexpr double default_memory_share = 0.6;

/// A contestant's version is in its note, and is known only once it has run.
void check_unchanged(const Record& earlier, const Record& row) {
  const Columns identity{"input_checksum", "note"};
  if (is_ok(earlier) && is_ok(row) && csv_line(identity, earlier) != csv_line(identity, row)) {
    throw InputError(row.text("algorithm") +
                     " or its input has changed since its earlier samples; use an empty folder");
  }
}

}  // namespace

Runner::Runner(const Plan& plan, const Environment& environment, const RunOptions& options)
    : spec_(plan.spec),
      scratch_(absolute(options.folder) / ".wayfield-scratch"),
      cores_(environment.machine.usable_cores),
      limits_{.bytes = spec_.memory_gb > 0
                           ? spec_.memory_gb * 1e9
                           : default_memory_share * environment.machine.memory_bytes,
              .stop = options.stop},
      log_(options.folder / "samples.csv", sample_columns(environment)) {
  for (const Record& row : log_.rows()) note_timeout(row);
}

int Runner::next_repetition(const PlannedCase& next) const {
  int taken = 0;
  double seconds = 0;
  for (const Record& row : log_.rows_of(next.settings.text("case"))) {
    if (row.text("status") == "skipped") continue;
    if (!is_ok(row)) return 0;
    ++taken;
    seconds += row.number("seconds") * row.number("calls");
  }
  return taken < next.pace.repetitions && seconds <= next.pace.case_seconds ? taken + 1 : 0;
}

void Runner::run(Race race) {
  Sampler sampler(spec_, scratch_, limits_);
  maps::Random random(spec_.order_seed ^
                      std::stoull(race.front().settings.text("input"), nullptr, 16));
  // Finished cases stay in the shuffle, so that a resumed sweep keeps the order.
  for (int round = 1, unfinished = 1; unfinished > 0; ++round) {
    unfinished = 0;
    for (auto last = static_cast<std::int32_t>(race.size()); last > 1; --last) {
      std::swap(race[last - 1], race[random.below(last)]);
    }
    for (const PlannedCase& next : race) {
      if (next_repetition(next) == round) take_sample(sampler, next, round);
      if (next_repetition(next) > round) {
        ++unfinished;
      } else {
        sampler.release(next);
      }
    }
  }
}

void Runner::note_timeout(const Record& row) {
  if (row.text("status") == "timeout") timed_out_at_.try_emplace(row.text("series"), cells_of(row));
}

void Runner::take_sample(Sampler& sampler, const PlannedCase& next, int repetition) {
  Record row = next.settings;
  row.set("repetition", repetition);
  row.set("oversubscribed", row.integer("threads") > cores_ ? "true" : "false");
  const auto timeout = timed_out_at_.find(row.text("series"));
  row.update(timeout != timed_out_at_.end() && timeout->second < cells_of(row)
                 ? Record{{"status", "skipped"}, {"note", "it timed out on a smaller size"}}
                 : sampler.sample(next));

  if (const std::vector<Record> earlier = log_.rows_of(row.text("case")); !earlier.empty()) {
    if (row.text("status") == "skipped" && !is_ok(earlier.back())) return;
    check_unchanged(earlier.back(), row);
  }
  log_.append(row);
  note_timeout(row);
}

}  // namespace wayfield::sweep
