#pragma once

#include <cstdio>
#include <format>

namespace wayfield::maps {

/// Writes a line to standard error. Unlike std::println, it lets the work go on if that fails.
template <class... Values>
void remark(std::format_string<Values...> format, Values&&... values) {
  std::fputs((std::format(format, std::forward<Values>(values)...) + '\n').c_str(), stderr);
}

}  // namespace wayfield::maps
