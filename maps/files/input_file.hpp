#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "maps/text/words.hpp"
#include "wayfield/error.hpp"

namespace wayfield::maps {

/// In lower case, with its dot: ".tif".
[[nodiscard]] std::string ending_of(const std::filesystem::path& path);

/// The path less a final ".gz".
[[nodiscard]] std::filesystem::path without_gz(const std::filesystem::path& path);

/// "FILE: fault", or "FILE:LINE: fault".
[[nodiscard]] InputError file_error(const std::filesystem::path& path, std::string_view fault);
[[nodiscard]] InputError file_error(const std::filesystem::path& path, std::int64_t line,
                                    std::string_view fault);

/// Throws InputError unless `path` is an ordinary local file.
void require_file(const std::filesystem::path& path);

/// The size that a file's header promises, once it is known to fit the limit and the memory.
[[nodiscard]] Size promised_size(const std::filesystem::path& path, std::int64_t width,
                                 std::int64_t height, double bytes_per_cell);

/// The bytes of a file, unpacked if it is gzipped: all of them, or the first `most`.
[[nodiscard]] std::string read_bytes(const std::filesystem::path& path,
                                     std::size_t most = std::string::npos);

/// The file that `referrer` calls `name`: at that path, or else by its last part beside `referrer`,
/// as the path may be that of another machine.
[[nodiscard]] std::optional<std::filesystem::path> find_named_file(
    const std::filesystem::path& referrer, std::string name);

}  // namespace wayfield::maps
