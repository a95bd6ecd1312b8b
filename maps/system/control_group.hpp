// The limits of a process's control group and of those above it, in version 1 or 2.
#pragma once

#include <filesystem>

namespace wayfield::maps {

/// The bytes that the groups can still give, or infinity. `root` holds /proc and /sys.
[[nodiscard]] double group_memory_left(const std::filesystem::path& root = "/");

/// The tightest quota of processor time, in cores, or infinity.
[[nodiscard]] double group_core_quota(const std::filesystem::path& root = "/");

}  // namespace wayfield::maps
