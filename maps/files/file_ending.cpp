#include "maps/files/file_ending.hpp"

#include <cctype>

namespace wayfield::maps {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return lower;
}

std::string ending_of(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

std::filesystem::path without_gz(const std::filesystem::path& path) {
  return ending_of(path) == ".gz" ? path.parent_path() / path.stem() : path;
}

}  // namespace wayfield::maps
