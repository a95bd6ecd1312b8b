#include "maps/text/text_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "maps/system/memory_limit.hpp"

namespace wayfield::maps {

TextFile::TextFile(std::filesystem::path path) : path_(std::move(path)), bytes_(read_bytes(path_)) {
  std::string_view rest = bytes_;
  if (rest.find('\0') != std::string_view::npos) {
    throw file_error(path_, "is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());

  // The next line feed is remembered, or a file with only carriage returns would take square time.
  const char* feed = nullptr;
  for (std::int64_t number = 1; !rest.empty(); ++number) {
    if (feed == nullptr || feed < rest.data()) {
      feed = rest.data() + std::min(rest.find('\n'), rest.size());
    }
    std::string_view line = rest.substr(0, feed - rest.data());
    line = line.substr(0, line.find('\r'));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));

    const std::string_view content = trimmed(line);
    if (content.empty()) continue;
    if (lines_.size() == lines_.capacity()) {
      require_memory(2.0 * sizeof(Line) * lines_.size(), path_.string() + ": reading it");
    }
    lines_.push_back({line.substr(0, content.data() - line.data() + content.size()), number});
  }
  if (lines_.empty()) throw file_error(path_, "is empty");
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

void split_words(std::string_view text, std::vector<std::string_view>& words,
                 std::string_view gaps) {
  std::array<bool, 256> is_gap{};
  for (const unsigned char gap : gaps) is_gap[gap] = true;
  const auto gap_at = [&](std::size_t i) { return is_gap[static_cast<unsigned char>(text[i])]; };
  words.clear();
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t begin = end;
    while (end < text.size() && !gap_at(end)) ++end;
    if (end > begin) words.emplace_back(text.data() + begin, end - begin);
  }
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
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

}  // namespace wayfield::maps
