#include "sweep/machine.hpp"

#include <sys/utsname.h>
#include <tbb/info.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>

#include "maps/inspect/checksum.hpp"

namespace wayfield::sweep {
namespace {

/// The value in the first line `label: value` of a file under /proc.
std::string labelled(const std::string& file, std::string_view label) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(label)) continue;
    return line.substr(std::min(line.size(), line.find_first_not_of(" \t", line.find(':') + 1)));
  }
  return "";
}

}  // namespace

int usable_cores() {
  const int cores = tbb::info::default_concurrency();
  double quota = 0;
  double period = 0;
  if (!(std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period)) return cores;
  return std::min(cores, static_cast<int>(std::ceil(quota / period)));
}

double memory_of(const std::string& process, std::string_view figure) {
  const std::string kibibytes = labelled("/proc/" + process + "/status", figure);
  return std::strtod(kibibytes.c_str(), nullptr) * 1024;
}

Machine this_machine(const std::string& instruction_set) {
  utsname names{};
  uname(&names);
  const std::string model = labelled("/proc/cpuinfo", "model name");
  // Rounded, since a reboot may change it a little, and must not make a new machine.
  constexpr std::int64_t step = 100'000'000;
  const std::int64_t memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  return {.cpu = model.empty() ? names.machine : model,
          .instruction_set = instruction_set,
          .usable_cores = usable_cores(),
          .memory_bytes = (memory + step / 2) / step * step,
          .system = std::string(names.sysname) + " " + names.machine,
          .host = maps::checksum(names.nodename, std::strlen(names.nodename))};
}

}  // namespace wayfield::sweep
