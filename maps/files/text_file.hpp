#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "maps/files/input_file.hpp"

namespace wayfield::maps {

struct Line {
  std::string_view text;
  /// From 1, as an editor counts.
  std::int64_t number = 0;
};

[[nodiscard]] InputError not_utf8(const std::filesystem::path& path);

/// A UTF-8 file's lines, less its byte-order mark, blank lines and trailing space.
/// Throws InputError unless there is at least one.
class TextFile {
 public:
  explicit TextFile(std::filesystem::path path);
  TextFile(const TextFile&) = delete;
  TextFile& operator=(const TextFile&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  /// The same, but tabs are not space, since they may separate empty fields.
  [[nodiscard]] std::vector<Line> lines_with_tabs() const { return split(true); }
  [[nodiscard]] std::int64_t byte_count() const { return std::ssize(bytes_); }

  [[nodiscard]] InputError error(const Line& line, std::string_view fault) const {
    return file_error(path_, line.number, fault);
  }

 private:
  [[nodiscard]] std::vector<Line> split(bool keep_tabs) const;

  std::filesystem::path path_;
  std::string bytes_;
  std::vector<Line> lines_;
};

}  // namespace wayfield::maps
