#include "maps/files/text_file.hpp"

#include <algorithm>

#include "maps/system/memory_limit.hpp"

namespace wayfield::maps {

InputError not_utf8(const std::filesystem::path& path) {
  return file_error(path, "is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
}

TextFile::TextFile(std::filesystem::path path) : path_(std::move(path)), bytes_(read_bytes(path_)) {
  if (bytes_.contains('\0')) throw not_utf8(path_);
  lines_ = split(false);
  if (lines_.empty()) throw file_error(path_, "is empty");
}

std::vector<Line> TextFile::split(bool keep_tabs) const {
  std::vector<Line> lines;
  std::string_view rest = bytes_;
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

    const std::string_view content = keep_tabs && line.contains('\t') ? line : trimmed(line);
    if (content.empty()) continue;
    if (lines.size() == lines.capacity()) {
      require_memory(2.0 * sizeof(Line) * lines.size(), path_.string() + ": reading it");
    }
    lines.push_back({line.substr(0, content.data() - line.data() + content.size()), number});
  }
  return lines;
}

}  // namespace wayfield::maps
