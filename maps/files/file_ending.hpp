#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace wayfield::maps {

[[nodiscard]] std::string lower_case(std::string_view text);

/// In lower case, with its dot: ".tif".
[[nodiscard]] std::string ending_of(const std::filesystem::path& path);

/// The path less a final ".gz".
[[nodiscard]] std::filesystem::path without_gz(const std::filesystem::path& path);

}  // namespace wayfield::maps
