#include "maps/system/control_group.hpp"

#include <algorithm>
#include <fstream>
#include <vector>

#include "maps/text/words.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {
namespace {

namespace fs = std::filesystem;

/// The folders of this process's groups under `controller`, and of all above them.
std::vector<fs::path> group_folders(const fs::path& root, std::string_view controller) {
  std::vector<fs::path> folders;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::size_t slash = std::min(line.find('/'), line.size());
    const bool unified = line.starts_with("0::");
    const std::string_view controllers = std::string_view(line).substr(0, slash);
    if (!unified && !std::ranges::contains(words_of(controllers, ":,"), controller)) continue;
    fs::path folder = root / "sys/fs/cgroup" / (unified ? "" : controller);
    for (const fs::path& part : fs::path(line.substr(slash))) {
      folders.push_back(folder /= part.relative_path());
    }
  }
  return folders;
}

/// A file's first figure. A missing file, "max" and -1 are all `otherwise`.
double figure_in(const fs::path& file, double otherwise) {
  double figure = 0;
  return std::ifstream(file) >> figure && figure >= 0 ? figure : otherwise;
}

/// Cached files count as used, but the kernel gives them up on demand.
double cached_bytes(const fs::path& folder, const std::string& prefix) {
  std::ifstream figures(folder / "memory.stat");
  double cached = 0;
  std::string name;
  for (double bytes = 0; figures >> name >> bytes;) {
    if (name == prefix + "active_file" || name == prefix + "inactive_file") cached += bytes;
  }
  return cached;
}

}  // namespace

double group_memory_left(const fs::path& root) {
  double left = infinity;
  for (const fs::path& folder : group_folders(root, "memory")) {
    const auto count = [&](const char* limit_file, const char* usage_file, const char* prefix) {
      const double limit = figure_in(folder / limit_file, infinity);
      if (limit == infinity) return;
      left =
          std::min(left, limit - figure_in(folder / usage_file, 0) + cached_bytes(folder, prefix));
    };
    count("memory.max", "memory.current", "");
    count("memory.limit_in_bytes", "memory.usage_in_bytes", "total_");
  }
  return left;
}

double group_core_quota(const fs::path& root) {
  double cores = infinity;
  for (const fs::path& folder : group_folders(root, "cpu")) {
    if (double quota = 0, period = 0; std::ifstream(folder / "cpu.max") >> quota >> period) {
      cores = std::min(cores, quota / period);
    }
    cores = std::min(cores, figure_in(folder / "cpu.cfs_quota_us", infinity) /
                                figure_in(folder / "cpu.cfs_period_us", 1));
  }
  return cores;
}

}  // namespace wayfield::maps
