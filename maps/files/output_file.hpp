#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <string_view>

namespace wayfield::maps {

/// A file that appears whole or not at all: it is written beside its destination, and `commit`
/// moves it into place. Throws InputError.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path name);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }
  /// Where the unfinished file is, for a library that writes by name.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path name_;
  /// The same file, past any symbolic links.
  std::filesystem::path destination_;
  std::filesystem::path draft_;
  std::FILE* stream_ = nullptr;
};

/// Writes a whole file through an `OutputFile`.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws InputError unless `path` has one of `endings` and can be written. For use before the
/// work that the file will hold.
void check_output(const std::filesystem::path& path, std::span<const std::string_view> endings);

/// Removes all drafts and blocks the making of more, for a process that is about to exit.
void abandon_output_files();

}  // namespace wayfield::maps
