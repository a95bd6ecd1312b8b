#include "maps/system/memory_limit.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <string>

#include "maps/system/control_group.hpp"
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

double bytes_left() {
  return std::min({proc_bytes("meminfo", "MemAvailable:").value_or(infinity),
                   resource_limit(RLIMIT_AS) - bytes_held("VmSize:"),
                   resource_limit(RLIMIT_DATA) - bytes_held("VmData:"), group_memory_left()});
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
