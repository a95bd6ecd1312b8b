#include "maps/system/process.hpp"

#include <fstream>

#include "maps/text/words.hpp"

namespace wayfield::maps {

std::string proc_value(const std::filesystem::path& file, std::string_view label) {
  std::ifstream lines("/proc" / file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(label)) return std::string(trimmed(line.substr(line.find(':') + 1)));
  }
  return "";
}

std::optional<double> proc_bytes(const std::filesystem::path& file, std::string_view label) {
  const std::string value = proc_value(file, label);
  return parse_number(value.substr(0, value.find(' '))).transform([](double kb) {
    return 1024 * kb;
  });
}

std::filesystem::path installation_prefix() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

}  // namespace wayfield::maps
