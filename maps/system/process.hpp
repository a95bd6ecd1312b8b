// What Linux says of a process.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace wayfield::maps {

/// The value in the first line "label: value" of a file under /proc, or nothing.
[[nodiscard]] std::string proc_value(const std::filesystem::path& file, std::string_view label);

/// The same for a figure in kB, such as VmRSS in "self/status", as bytes.
[[nodiscard]] std::optional<double> proc_bytes(const std::filesystem::path& file,
                                               std::string_view label);

/// The folder that holds the running program's `bin`. The build tree is laid out the same.
[[nodiscard]] std::filesystem::path installation_prefix();

}  // namespace wayfield::maps
