#include "sweep/host/installation.hpp"

#include <cstdlib>
#include <set>
#include <vector>

#include "maps/system/process.hpp"
#include "wayfield/error.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

fs::path programs() { return fs::read_symlink("/proc/self/exe").parent_path(); }
fs::path shared_files() { return maps::installation_prefix() / "share" / "wayfield"; }

}  // namespace

fs::path bench_program() {
  fs::path program = programs() / "wayfield-bench";
  if (!fs::exists(program)) throw InputError("a sweep needs " + program.string() + ": build it");
  return program;
}

fs::path find_spec(const std::string& name) {
  if (fs::is_regular_file(name)) return name;
  if (name.find_first_of("./") != std::string::npos) {
    throw InputError("there is no spec file " + name);
  }
  std::set<std::string> shipped;
  std::error_code no_folder;
  for (const fs::path& file : fs::directory_iterator(shared_files() / "specs", no_folder)) {
    if (file.extension() != ".toml") continue;
    if (file.stem() == name) return fs::canonical(file);
    shipped.insert(file.stem());
  }
  throw unknown_name("spec", name, std::vector<std::string_view>(shipped.begin(), shipped.end()));
}

void export_installation() {
  const fs::path python = shared_files() / "venv" / "bin" / "python";
  setenv("WAYFIELD_PROGRAM", (programs() / "wayfield").c_str(), 0);
  setenv("WAYFIELD_SCRIPTS", (shared_files() / "scripts").c_str(), 0);
  setenv("WAYFIELD_PYTHON", fs::exists(python) ? python.c_str() : "python3", 0);
}

std::string expand_variables(std::string_view text) {
  const std::size_t open = text.find("${");
  const std::size_t close = text.find('}', open);
  if (close == std::string_view::npos) return std::string(text);
  const std::string name(text.substr(open + 2, close - open - 2));
  const char* value = std::getenv(name.c_str());
  if (value == nullptr) {
    throw InputError("'" + std::string(text) + "' needs the environment variable " + name);
  }
  return std::string(text.substr(0, open)) + value + expand_variables(text.substr(close + 1));
}

}  // namespace wayfield::sweep
