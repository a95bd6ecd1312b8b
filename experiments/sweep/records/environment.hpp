#pragma once

#include <map>
#include <string>
#include <vector>

#include "sweep/host/machine.hpp"
#include "sweep/records/catalogue.hpp"

namespace wayfield::sweep {

/// The version of docs/result-format.md.
inline constexpr int result_format = 1;

/// The columns that depend on a spec's problems.
struct ProblemColumns {
  std::vector<std::string> parameters;
  std::vector<std::string> tuning;
  std::vector<std::string> metrics;
};

/// What environment.json holds.
struct Environment : ProblemColumns {
  int format = result_format;
  std::string title;
  std::string description;
  std::string spec_folder;
  std::string shard;
  Build build;
  Machine machine;
  std::map<std::string, std::string> inputs;
  std::vector<Machine> shards;
};

}  // namespace wayfield::sweep
