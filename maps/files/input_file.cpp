#include "maps/files/input_file.hpp"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <format>
#include <memory>

#include "maps/system/memory_limit.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {

std::string ending_of(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

std::filesystem::path without_gz(const std::filesystem::path& path) {
  return ending_of(path) == ".gz" ? path.parent_path() / path.stem() : path;
}

InputError file_error(const std::filesystem::path& path, std::string_view fault) {
  return InputError{std::format("{}: {}", path.string(), fault)};
}

InputError file_error(const std::filesystem::path& path, std::int64_t line,
                      std::string_view fault) {
  return InputError{std::format("{}:{}: {}", path.string(), line, fault)};
}

void require_file(const std::filesystem::path& path) {
  std::error_code error;
  if (std::filesystem::is_regular_file(path, error)) return;
  if (error == std::errc::no_such_file_or_directory) throw file_error(path, "no such local file");
  throw file_error(path, error ? error.message() : "is not an ordinary file");
}

Size promised_size(const std::filesystem::path& path, std::int64_t width, std::int64_t height,
                   double bytes_per_cell) {
  try {
    const Size size = checked_size(width, height);
    require_memory(size, bytes_per_cell, "a map");
    return size;
  } catch (const InputError& error) {
    throw file_error(path, error.what());
  }
}

std::string read_bytes(const std::filesystem::path& path, std::size_t most) {
  require_file(path);
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
  if (!file) throw file_error(path, std::strerror(errno));
  gzbuffer(file.get(), 1 << 16);

  std::string bytes;
  // One byte more than a plain file holds, so that its first read meets the end.
  for (std::size_t room = std::filesystem::file_size(path) + 1;; room *= 2) {
    room = std::min(room, most);
    require_memory(static_cast<double>(room), path.string() + ": reading it");
    const std::size_t filled = bytes.size();
    bytes.reserve(room);
    advise_huge_pages(bytes.data() + filled, room - filled);
    bytes.resize(room);
    bytes.resize(filled + gzfread(bytes.data() + filled, 1, room - filled, file.get()));
    if (bytes.size() < room || room == most) break;
  }
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status == Z_ERRNO) throw file_error(path, std::strerror(errno));
  if (status != Z_OK) throw file_error(path, "the gzip data is truncated or damaged");
  return bytes;
}

std::optional<std::filesystem::path> find_named_file(const std::filesystem::path& referrer,
                                                     std::string name) {
  std::ranges::replace(name, '\\', '/');
  const std::filesystem::path folder = referrer.parent_path();
  for (const auto& path : {folder / name, folder / std::filesystem::path(name).filename()}) {
    if (std::error_code unreadable; is_regular_file(path, unreadable)) return path;
  }
  return std::nullopt;
}

}  // namespace wayfield::maps
