#include "maps/text/words.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <format>
#include <ranges>

#include "wayfield/error.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {

std::string lower_case(std::string_view text) {
  const auto lower = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
  return {std::from_range, text | std::views::transform(lower)};
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  while (!text.empty()) {
    if (text.front() == ' ' || text.front() == '\t') {
      text.remove_prefix(1);
    } else if (text.back() == ' ' || text.back() == '\t') {
      text.remove_suffix(1);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(no_break_space.size());
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(no_break_space.size());
    } else {
      break;
    }
  }
  return text;
}

Fields words_of(std::string_view text, std::string_view gaps) {
  Fields words;
  for (std::size_t at = 0; (at = text.find_first_not_of(gaps, at)) != std::string_view::npos;) {
    at += words.emplace_back(text.substr(at, text.find_first_of(gaps, at) - at)).size();
  }
  return words;
}

void split_fields(std::string_view row, char separator, Fields& fields) {
  const char tab = separator == ' ' ? '\t' : separator;
  fields.clear();
  for (std::size_t end = 0; end <= row.size(); ++end) {
    const std::size_t begin = end;
    for (bool quoted = false; end < row.size(); quoted ^= row[end++] == '"') {
      if (!quoted && (row[end] == separator || row[end] == tab)) break;
    }
    if (end > begin || separator != ' ') fields.emplace_back(row.data() + begin, end - begin);
  }
}

std::string_view unquoted(std::string_view field) {
  const bool quoted = field.size() > 1 && field.starts_with('"') && field.ends_with('"');
  return quoted ? field.substr(1, field.size() - 2) : field;
}

std::string joined(const std::vector<std::string>& words, std::string_view between) {
  return {std::from_range, words | std::views::join_with(between)};
}

std::optional<std::int32_t> whole_number(std::optional<double> value) {
  using Limits = std::numeric_limits<std::int32_t>;
  if (value && *value >= Limits::min() && *value <= Limits::max() && *value == std::floor(*value)) {
    return static_cast<std::int32_t>(*value);
  }
  return std::nullopt;
}

std::optional<std::int64_t> parse_extent(std::string_view text) {
  const std::optional<double> value = parse_number(text);
  if (!value || *value < 0 || *value != std::floor(*value)) return std::nullopt;
  return static_cast<std::int64_t>(std::min(*value, 1e18));
}

Size parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = parse_extent(trimmed(text.substr(0, cross)));
  const auto height = parse_extent(trimmed(text.substr(cross + 1)));
  if (!width || !height) throw InputError("a size is N or WxH, not " + excerpt(text));
  if (std::min(*width, *height) < 1 || std::max(*width, *height) > max_cells) {
    return checked_size(*width, *height);
  }
  return {static_cast<std::int32_t>(*width), static_cast<std::int32_t>(*height)};
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::size_t length = std::min(text.size(), longest);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  return std::format("'{}{}'", unquoted(std::format("{:?}", text.substr(0, length))),
                     length < text.size() ? "..." : "");
}

}  // namespace wayfield::maps
