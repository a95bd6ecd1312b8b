// Feeds libFuzzer's bytes, as a file, to the reader that WAYFIELD_FUZZ_FORMAT names. Any outcome
// but an answer or an InputError is a fault.
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "maps/load/load_map.hpp"
#include "maps/load/sources.hpp"
#include "maps/read/scenarios.hpp"
#include "wayfield/error.hpp"

namespace {

namespace fs = std::filesystem;
using namespace wayfield;

/// A scratch folder, with the files that the fuzzed one may refer to.
class Folder {
 public:
  Folder() : path_(fs::temp_directory_path() / ("wayfield-fuzz-" + std::to_string(getpid()))) {
    fs::create_directory(path_);
    put("image.pgm", "P2 2 2 255 0 205 254 255\n");
    put("letters.txt", ".#\n#.\n");
    put("placed.asc", "ncols 2\nnrows 2\nxllcorner 10\nyllcorner 20\ncellsize 5\n1 2\n3 4\n");
  }
  ~Folder() { fs::remove_all(path_); }

  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }

  std::string put(const std::string& name, std::string_view bytes) {
    fs::remove(path_ / name);
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
  }

 private:
  fs::path path_;
};

void read(const std::string& format, std::string_view bytes) {
  static Folder folder;
  if (format == "scen") {
    (void)maps::read_scenarios(folder.put("input.scen", bytes));
  } else if (format == "costs") {
    const char* map = bytes.size() % 2 == 0 ? "placed.asc" : "letters.txt";
    (void)maps::load_map(folder / map, {.costs = folder.put("input.csv", bytes)});
  } else if (format == "points") {
    static const maps::Map map = maps::load_map(folder / "placed.asc");
    maps::Sources sources;
    maps::read_sources(folder.put("input.csv", bytes), map, sources);
    for (const Cell cell : sources.cells) {
      if (!map.size().contains(cell)) std::abort();
    }
  } else {
    const maps::Map map = maps::load_map(folder.put("input." + format, bytes));
    (void)map.costs().at({map.size().width - 1, map.size().height - 1});
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const format = std::getenv("WAYFIELD_FUZZ_FORMAT");
  try {
    read(format == nullptr ? "csv" : format, {reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
