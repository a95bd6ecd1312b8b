#include "maps/system/memory_limit.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>

#include "maps/system/process.hpp"
#include "wayfield/error.hpp"
#include "wayfield/format.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {
namespace {

/// Asking the system takes longer than filling a small grid.
constexpr double too_little_to_ask = 16e6;

double bytes_held(std::string_view key) { return proc_bytes("self/status", key).value_or(0); }

double resource_limit(int resource) {
  rlimit limit{};
  const bool limited = getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  return limited ? static_cast<double>(limit.rlim_cur) : infinity;
}

/// The tightest limit of this process's control group and those above it, in version 1 or 2.
double control_group_limit() {
  double tightest = infinity;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    const std::filesystem::path root = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
    std::filesystem::path folder = root;
    for (const auto& part : std::filesystem::path(line.substr(line.find('/')))) {
      folder /= part.relative_path();
      std::ifstream file(folder / (unified ? "memory.max" : "memory.limit_in_bytes"));
      if (double limit = 0; file >> limit) tightest = std::min(tightest, limit);
    }
  }
  return tightest;
}

double bytes_left() {
  return std::min({proc_bytes("meminfo", "MemAvailable:").value_or(infinity),
                   resource_limit(RLIMIT_AS) - bytes_held("VmSize:"),
                   resource_limit(RLIMIT_DATA) - bytes_held("VmData:"),
                   control_group_limit() - bytes_held("VmRSS:")});
}

std::string in_words(double bytes) {
  return bytes < 1e9 ? std::format("{:.0f} MB", std::max(bytes, 0.0) / 1e6)
                     : std::format("{:.1f} GB", bytes / 1e9);
}

}  // namespace

void require_memory(double bytes, std::string_view what) {
  if (bytes < too_little_to_ask) return;
  if (const double left = bytes_left(); bytes > left) {
    throw InputError(std::format("{} needs {} of memory, and only {} is available", what,
                                 in_words(bytes), in_words(left)));
  }
}

void require_memory(Size size, double bytes_per_cell, std::string_view what) {
  require_memory(static_cast<double>(size.cells()) * bytes_per_cell,
                 std::format("{} of {}", what, size));
}

}  // namespace wayfield::maps
