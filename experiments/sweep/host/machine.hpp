#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wayfield::sweep {

struct Machine {
  std::string cpu;
  std::string instruction_set;
  int usable_cores = 0;
  std::int64_t memory_bytes = 0;
  std::string system;
  /// A checksum, so that published results do not give the host's name away.
  std::string host;

  friend bool operator==(const Machine&, const Machine&) = default;
};

[[nodiscard]] Machine this_machine(const std::string& instruction_set);

/// The cores that this process may run on, within its container's quota.
[[nodiscard]] int usable_cores();

/// A figure of /proc/`process`/status, such as VmRSS or VmHWM, in bytes; 0 if the process is gone.
[[nodiscard]] double memory_of(const std::string& process, std::string_view figure);

}  // namespace wayfield::sweep
