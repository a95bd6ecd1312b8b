#include "sweep/run/result_folder.hpp"

#include <algorithm>

#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/system/remark.hpp"
#include "sweep/analyse/results.hpp"
#include "sweep/records/json.hpp"
#include "sweep/run/previews.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

std::string text_or_nothing(const fs::path& file, std::size_t most = std::string::npos) {
  return is_regular_file(file) ? maps::read_bytes(file, most) : "";
}

/// What the sweep in `folder` and its report wrote, by names relative to it.
std::vector<fs::path> own_files(const fs::path& folder) {
  if (!exists(folder / "environment.json")) return {};
  Environment environment = read_environment(folder);
  std::vector<fs::path> files;
  for (const char* table : {"summary.csv", "samples.csv"}) {
    if (text_or_nothing(folder / table, 64).starts_with("matrix,problem,"))
      files.emplace_back(table);
  }
  if (const std::string report = text_or_nothing(folder / "report.html");
      report.contains(environment.build.binary)) {
    std::error_code no_charts;
    for (const fs::path& chart : fs::directory_iterator(folder / "charts", no_charts)) {
      if (report.contains(
              std::format(R"(<meta name="chart" content="{}">)", chart.filename().string()))) {
        files.push_back("charts" / chart.filename());
      }
    }
    files.emplace_back("report.html");
  }
  for (const fs::path& name : own_previews(folder / "maps")) files.push_back("maps" / name);
  const std::string spec = text_or_nothing(folder / "spec.toml");
  if (maps::checksum(spec.data(), spec.size()) == environment.inputs["spec"])
    files.emplace_back("spec.toml");
  // Last, so that samples never lie in a folder without their environment.
  files.emplace_back("environment.json");
  return files;
}

fs::path move_aside(const fs::path& folder, const std::vector<fs::path>& files) {
  fs::path earlier;
  for (int number = 1; earlier.empty() || exists(earlier); ++number) {
    earlier = folder / std::format("earlier-{}", number);
  }
  for (const fs::path& file : files) {
    create_directories((earlier / file).parent_path());
    rename(folder / file, earlier / file);
    const fs::path home = (folder / file).parent_path();
    if (file.has_parent_path() && !is_symlink(home) && fs::is_empty(home)) remove(home);
  }
  return earlier;
}

}  // namespace

void begin_results(const fs::path& folder, const Environment& environment,
                   const std::string& spec_text, const std::string& mismatch) {
  const std::vector<fs::path> earlier = own_files(folder);
  for (const fs::path file : {"summary.csv", "samples.csv", "report.html", "spec.toml"}) {
    if (!exists(folder / file) || std::ranges::contains(earlier, file)) continue;
    if (file == "spec.toml" && text_or_nothing(folder / file) == spec_text) continue;
    throw in_the_way(folder / file);
  }
  if (!earlier.empty()) {
    maps::remark("The samples here are of {}; they have been moved to {}.", mismatch,
                 move_aside(folder, earlier).string());
  }
  maps::write_file(folder / "environment.json", json_text(environment));
  if (!exists(folder / "spec.toml")) maps::write_file(folder / "spec.toml", spec_text);
}

}  // namespace wayfield::sweep
