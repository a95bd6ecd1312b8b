// Words, numbers and sizes, as they are written in files, options and specs.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wayfield/cell.hpp"

namespace wayfield::maps {

using Fields = std::vector<std::string_view>;

[[nodiscard]] std::string lower_case(std::string_view text);

/// Less the spaces, tabs and no-break spaces at both ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The runs of `text` between any of `gaps`.
[[nodiscard]] Fields words_of(std::string_view text, std::string_view gaps = " \t");

/// Replaces `fields` with those of a CSV row, as they are written. A separator in quotes is text,
/// and ' ' stands for any run of spaces and tabs.
void split_fields(std::string_view row, char separator, Fields& fields);

/// A field less the quotes around it. Those inside it are still doubled.
[[nodiscard]] std::string_view unquoted(std::string_view field);

[[nodiscard]] std::string joined(const std::vector<std::string>& words, std::string_view between);

/// All of `text` as a decimal number; for a double, also "inf" or "nan".
template <class Number = double>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// The value, if it is a whole number of 32 bits.
[[nodiscard]] std::optional<std::int32_t> whole_number(std::optional<double> value);

/// A width or height, which may be far past any limit.
[[nodiscard]] std::optional<std::int64_t> parse_extent(std::string_view text);

/// Reads "N" or "WxH". It may have more cells than a map can. Throws InputError.
[[nodiscard]] Size parse_size(std::string_view text);

/// A piece of a user's text, in quotes, cut short and made safe to show in a message.
[[nodiscard]] std::string excerpt(std::string_view text);

}  // namespace wayfield::maps
