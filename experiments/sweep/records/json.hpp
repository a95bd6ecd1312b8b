#pragma once

// All the JSON that a sweep reads and writes. The readers throw InputError.

#include <string>
#include <string_view>

#include "sweep/records/environment.hpp"
#include "sweep/records/record.hpp"

namespace wayfield::sweep {

/// These three are one line long.
[[nodiscard]] std::string json_text(const std::string& text);
[[nodiscard]] std::string json_text(const Record& record);
[[nodiscard]] std::string json_text(const Catalogue& catalogue);
[[nodiscard]] std::string json_text(const Environment& environment);

/// Takes numbers and booleans as their text.
[[nodiscard]] Record parse_record(std::string_view text);
[[nodiscard]] Catalogue parse_catalogue(std::string_view text);
[[nodiscard]] Environment parse_environment(std::string_view text);

}  // namespace wayfield::sweep
