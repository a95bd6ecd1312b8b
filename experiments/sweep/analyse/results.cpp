#include "sweep/analyse/results.hpp"

#include "maps/files/input_file.hpp"
#include "sweep/analyse/summary.hpp"
#include "sweep/records/json.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

Columns around(const ProblemColumns& columns, const Columns& measured) {
  Columns all;
  for (const Columns& part :
       {Columns{"matrix", "problem", "map", "algorithm", "threads", "status"}, measured,
        Columns{"cpu_seconds", "peak_bytes", "checksum", "input_checksum", "role", "interface",
                "oversubscribed", "generator", "keys", "width", "height", "cells", "items", "item"},
        columns.parameters, columns.tuning, columns.metrics,
        Columns{"case", "input", "series", "note"}}) {
    all.insert(all.end(), part.begin(), part.end());
  }
  return all;
}

}  // namespace

Columns sample_columns(const ProblemColumns& columns) {
  return around(columns, {"repetition", "calls", "seconds"});
}

Environment read_environment(const fs::path& folder) {
  const fs::path file = folder / "environment.json";
  if (!exists(file)) throw maps::file_error(folder, "holds no sweep: it has no environment.json");
  try {
    return parse_environment(maps::read_bytes(file));
  } catch (const InputError& error) {
    throw maps::file_error(file, error.what());
  }
}

Results read_results(const fs::path& folder) {
  Environment environment = read_environment(folder);
  const fs::path file = folder / "summary.csv";
  if (!exists(file)) {
    throw maps::file_error(folder, "the sweep has not finished; run its command again to go on");
  }
  Results results{std::move(environment), read_table(file)};
  for (const Record& row : results.summary) {
    if (!row.has("case") || !row.has("status")) {
      throw maps::file_error(file, "a row has no case or no status; the file was changed");
    }
  }
  return results;
}

Results finish_results(const fs::path& folder, const Environment& environment,
                       const std::vector<Record>& samples) {
  Results results{environment, summarize(samples, environment)};
  write_table(folder / "summary.csv",
              around(environment, {"median_seconds", "low_seconds", "high_seconds", "confidence",
                                   "samples", "ns_per_item", "bytes_per_cell", "rank",
                                   "speedup_vs_self", "speedup_vs_serial", "best_serial",
                                   "speedup_vs_rival", "best_rival", "growth_exponent"}),
              results.summary);
  return results;
}

std::string find_mismatch(const Environment& a, const Environment& b) {
  if (a.build.binary != b.build.binary) return "another build of wayfield-bench";
  for (const auto& [name, checksum] : a.inputs) {
    const auto other = b.inputs.find(name);
    if (other == b.inputs.end() || other->second != checksum) return "another " + name;
  }
  return a.inputs == b.inputs ? "" : "other inputs";
}

}  // namespace wayfield::sweep
