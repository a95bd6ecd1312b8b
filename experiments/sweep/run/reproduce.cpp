#include "sweep/run/reproduce.hpp"

#include <cstdlib>
#include <cstring>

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

}  // namespace

Comparison reproduce(const fs::path& original, bool checksums_only, RunOptions options) {
  const Results before = read_results(original);
  Plan plan = make_plan(original / "spec.toml");
  if (const fs::path home = original / before.environment.spec_folder; is_directory(home)) {
    plan.spec.folder = canonical(home);
  }
  if (checksums_only) {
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
  } else if (checksums_only) {
    throw InputError("--checksums-only takes no times worth keeping; leave out -o");
  } else if (exists(options.folder) && equivalent(options.folder, original)) {
    throw InputError("-o must not be the sweep that is to be reproduced");
  }
  options.shard = parse_shard(before.environment.shard);
  const Results after = run_sweep(plan, options);

  Comparison comparison = compare_answers(before, after, true);
  if (!checksums_only) comparison.text.insert(0, compare_rankings(before, after));
  return comparison;
}

}  // namespace wayfield::sweep
