#include "sweep/host/machine.hpp"

#include <sys/utsname.h>
#include <tbb/info.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "maps/inspect/checksum.hpp"
#include "maps/system/control_group.hpp"
#include "maps/system/process.hpp"

namespace wayfield::sweep {

int usable_cores() {
  const double cores = tbb::info::default_concurrency();
  return static_cast<int>(std::clamp(std::ceil(maps::group_core_quota()), 1.0, cores));
}

double memory_of(const std::string& process, std::string_view figure) {
  return maps::proc_bytes(process + "/status", figure).value_or(0);
}

Machine this_machine(const std::string& instruction_set) {
  utsname names{};
  uname(&names);
  const std::string model = maps::proc_value("cpuinfo", "model name");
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
