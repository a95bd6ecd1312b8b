#include "sweep/run/reproduce.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <format>
#include <set>

#include "maps/files/input_file.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

class TemporaryFolder {
 public:
  TemporaryFolder() {
    if (mkdtemp(path.data()) == nullptr) throw maps::file_error(path, std::strerror(errno));
  }
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  std::string path = fs::temp_directory_path() / "wayfield-XXXXXX";
};

void refuse_own_commands(const Plan& plan, const fs::path& folder) {
  std::set<std::string> commands;
  for (const Race& race : plan.races) {
    for (const PlannedCase& next : race) {
      const Entrant& entrant = next.entrant;
      if (!std::ranges::contains(plan.spec.own_contestants, entrant.name)) continue;
      // Escaped, so that no control character can hide a part of it.
      commands.insert(std::format("  {:?}: {}", entrant.name, entrant.command));
    }
  }
  if (commands.empty()) return;
  throw maps::file_error(folder,
                         "its spec runs these commands; give --run-commands if you trust them:\n" +
                             maps::joined({std::from_range, commands}, "\n"));
}

}  // namespace

Comparison reproduce(const fs::path& original, ReproduceOptions how, RunOptions options) {
  const Results before = read_results(original);
  Plan plan = make_plan(original / "spec.toml");
  if (!how.run_commands) refuse_own_commands(plan, original);
  if (const fs::path home = original / before.environment.spec_folder; is_directory(home)) {
    plan.spec.folder = canonical(home);
  }
  if (how.checksums_only) {
    for (Race& race : plan.races) {
      for (PlannedCase& next : race) {
        next.pace.repetitions = 1;
        next.pace.sample_seconds = 0;
      }
    }
  }

  std::optional<TemporaryFolder> temporary;
  if (options.folder.empty()) {
    options.folder = temporary.emplace().path;
    plan.spec.pictures = false;
  } else if (how.checksums_only) {
    throw InputError("--checksums-only takes no times worth keeping; leave out -o");
  } else if (exists(options.folder) && equivalent(options.folder, original)) {
    throw InputError("-o must not be the sweep that is to be reproduced");
  }
  options.shard = parse_shard(before.environment.shard);
  const Results after = run_sweep(plan, options);

  Comparison comparison = compare_answers(before, after, true);
  if (comparison.unchecked > 0 && !how.allow_skipped) {
    comparison.agrees = false;
    comparison.text += std::format("{} answers were not checked; --allow-skipped accepts that.\n",
                                   comparison.unchecked);
  }
  if (!how.checksums_only) comparison.text.insert(0, compare_rankings(before, after));
  return comparison;
}

}  // namespace wayfield::sweep
