#include "sweep/run/run.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "maps/files/input_file.hpp"
#include "maps/system/remark.hpp"
#include "sweep/analyse/labels.hpp"
#include "sweep/analyse/summary.hpp"
#include "sweep/run/previews.hpp"
#include "sweep/run/provenance.hpp"
#include "sweep/run/result_folder.hpp"
#include "sweep/run/runner.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

/// Held for as long as the result lives. A file system without locks is let through.
Descriptor lock(const fs::path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) throw maps::file_error(folder, error.message());
  Descriptor held(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (flock(held.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw maps::file_error(folder, "another sweep is running in this folder");
  }
  return held;
}

/// Leaves the folder holding this environment's samples, or none.
void claim_folder(const Plan& plan, const Environment& environment, const RunOptions& options) {
  std::string mismatch;
  if (exists(options.folder / "environment.json")) {
    const Environment earlier = read_environment(options.folder);
    mismatch = find_mismatch(earlier, environment);
    if (earlier.machine != environment.machine || !earlier.shards.empty()) {
      mismatch = "another machine";
    }
    if (earlier.shard != environment.shard) mismatch = "another shard";
    if (mismatch.empty() && exists(options.folder / "spec.toml")) return;
  }
  begin_results(options.folder, environment, plan.spec.text,
                mismatch.empty() ? "an earlier sweep" : mismatch);
}

/// An estimate of a race's share of the time: each case's fixed cost is worth about a million
/// cells.
double weight_of(const Race& race) {
  return static_cast<double>(race.size()) * (1e6 + cells_of(race.front().settings));
}

}  // namespace

Results run_sweep(const Plan& plan, const RunOptions& options) {
  const Environment environment = describe_environment(plan, options.shard, options.folder);
  const Descriptor held = lock(options.folder);
  claim_folder(plan, environment, options);
  if (plan.spec.pictures) write_previews(plan, options.folder / "maps");

  Runner runner(plan, environment, options);
  if (!runner.samples().empty()) {
    maps::remark("Going on from {} samples.", runner.samples().size());
  }
  std::vector<Race> races = races_of(plan, options.shard);
  std::erase_if(races, [&](const Race& race) {
    return std::ranges::all_of(race,
                               [&](const auto& next) { return runner.next_repetition(next) == 0; });
  });

  double weight_left = 0;
  double weight_done = 0;
  for (const Race& race : races) weight_left += weight_of(race);
  const auto start = std::chrono::steady_clock::now();
  for (int number = 1; const Race& race : races) {
    std::string line = std::format("[{}/{}] {}", number++, races.size(),
                                   input_label(race.front().settings, plan.columns));
    if (weight_done > 0) {
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
      line += std::format(" (about {} left)",
                          duration_label(std::ceil(spent.count() * weight_left / weight_done)));
    }
    maps::remark("{}", line);
    runner.run(race);
    weight_done += weight_of(race);
    weight_left -= weight_of(race);
  }
  return finish_results(options.folder, environment, runner.samples());
}

}  // namespace wayfield::sweep
