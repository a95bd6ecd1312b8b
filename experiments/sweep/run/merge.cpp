#include "sweep/run/merge.hpp"

#include <format>

#include "maps/files/input_file.hpp"
#include "sweep/run/previews.hpp"
#include "sweep/run/result_folder.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

/// The folders in the order of their shards.
std::vector<fs::path> complete_set(const std::vector<fs::path>& folders) {
  const Environment first = read_environment(folders.front());
  std::vector<fs::path> ordered(parse_shard(first.shard).count);
  for (const fs::path& folder : folders) {
    const Environment environment = read_results(folder).environment;
    const Shard shard = parse_shard(environment.shard);
    std::string mismatch = find_mismatch(first, environment);
    if (shard.count != std::ssize(ordered)) mismatch = "another number of shards";
    if (!mismatch.empty()) {
      throw maps::file_error(folder, "it is of " + mismatch + " than " + folders.front().string());
    }
    if (!std::exchange(ordered[shard.number - 1], folder).empty()) {
      throw InputError("shard " + environment.shard + " is given twice");
    }
  }
  for (std::size_t shard = 0; shard < ordered.size(); ++shard) {
    if (ordered[shard].empty()) {
      throw InputError(std::format("shard {}/{} is missing", shard + 1, ordered.size()));
    }
  }
  return ordered;
}

}  // namespace

Results merge_shards(const std::vector<fs::path>& shards, const fs::path& folder) {
  const std::vector<fs::path> ordered = complete_set(shards);
  const fs::path& first = ordered.front();
  Environment merged = read_environment(first);
  merged.shard = to_string(Shard{});
  merged.spec_folder = relative(absolute(first) / merged.spec_folder, absolute(folder));
  merged.shards.clear();

  std::vector<Record> samples;
  for (const fs::path& shard : ordered) {
    if (exists(folder) && equivalent(shard, folder)) {
      throw maps::file_error(folder, "is one of the shards; choose another -o");
    }
    merged.shards.push_back(read_environment(shard).machine);
    for (Record& row : read_table(shard / "samples.csv")) samples.push_back(std::move(row));
  }

  create_directories(folder);
  begin_results(folder, merged, maps::read_bytes(first / "spec.toml"), "an earlier sweep");
  copy_previews(first / "maps", folder / "maps");
  write_table(folder / "samples.csv", sample_columns(merged), samples);
  return finish_results(folder, merged, samples);
}

}  // namespace wayfield::sweep
