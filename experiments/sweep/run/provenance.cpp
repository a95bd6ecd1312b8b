#include "sweep/run/provenance.hpp"

#include <set>

#include "maps/files/input_file.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/system/remark.hpp"
#include "sweep/host/installation.hpp"
#include "sweep/plan/case_map.hpp"
#include "sweep/plan/map_choices.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

std::string checksum_of(const std::string& bytes) {
  return maps::checksum(bytes.data(), bytes.size());
}

/// The code that a word of a command names, if any: a file, or the modules of a Python program.
std::string code_at(const fs::path& path) {
  std::error_code not_a_path;
  if (is_regular_file(path, not_a_path)) return maps::read_bytes(path);
  if (!exists(path / "__main__.py", not_a_path)) return "";
  std::set<fs::path> modules;
  for (const fs::path& file : fs::recursive_directory_iterator(path)) {
    if (file.extension() == ".py" || file.extension() == ".toml") modules.insert(file);
  }
  std::string code;
  for (const fs::path& module : modules) code += maps::read_bytes(module);
  return code;
}

std::string contestant_checksum(const Entrant& contestant, const fs::path& folder) {
  std::string parts;
  for (const std::string& word : contestant.command) {
    parts += checksum_of(word + code_at(folder / expand_variables(word)));
  }
  if (!contestant.rival) parts += code_at(expand_variables("${WAYFIELD_PROGRAM}"));
  return checksum_of(parts);
}

std::map<std::string, std::string> input_checksums(const Plan& plan) {
  const fs::path& folder = plan.spec.folder;
  std::map<std::string, std::string> checksums{{"spec", checksum_of(plan.spec.text)}};
  std::set<Record::Fields> maps_read;
  for (const Race& race : plan.races) {
    const Record reading = map_settings(race.front().settings);
    const std::string& map = reading.text("map");
    Record whatever_problem = reading;
    whatever_problem.set("problem", "");
    if ((names_file(map) || reading.has("costs")) &&
        maps_read.insert(whatever_problem.fields()).second) {
      const maps::Map loaded = load_case_map(reading, folder);
      for (const std::string& remark : loaded.remarks) maps::remark("{}: {}", map, remark);
      // The cells, and not the file, since one file may name others.
      std::string parts = checksums["map " + map] + map_checksum(loaded);
      if (maps::ending_of(map) == ".scen")
        parts += maps::read_bytes(folder / expand_variables(map));
      checksums["map " + map] = checksum_of(parts);
    }
    for (const PlannedCase& next : race) {
      const std::string name = "contestant " + next.entrant.name;
      if (next.entrant.command.empty() || checksums.contains(name)) continue;
      checksums[name] = contestant_checksum(next.entrant, folder);
    }
  }
  return checksums;
}

}  // namespace

Environment describe_environment(const Plan& plan, Shard shard, const fs::path& result_folder) {
  Environment environment;
  static_cast<ProblemColumns&>(environment) = plan.columns;
  environment.title = plan.spec.title;
  environment.description = plan.spec.description;
  environment.spec_folder = relative(plan.spec.folder, absolute(result_folder));
  environment.shard = to_string(shard);
  environment.build = plan.catalogue.build;
  environment.build.binary = checksum_of(maps::read_bytes(bench_program()));
  environment.machine = this_machine(plan.catalogue.instruction_set);
  environment.inputs = input_checksums(plan);
  return environment;
}

}  // namespace wayfield::sweep
