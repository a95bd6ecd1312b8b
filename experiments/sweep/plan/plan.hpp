#pragma once

#include <string>
#include <vector>

#include "sweep/plan/spec.hpp"
#include "sweep/records/environment.hpp"

namespace wayfield::sweep {

struct PlannedCase : Case {
  Pace pace;
};

/// The cases of one input. They run on one machine, with their repetitions interleaved.
using Race = std::vector<PlannedCase>;

struct Shard {
  int number = 1;
  int count = 1;
};

/// Reads "K/N". Throws InputError.
[[nodiscard]] Shard parse_shard(const std::string& text);
[[nodiscard]] std::string to_string(Shard shard);

struct Plan {
  Spec spec;
  Catalogue catalogue;
  /// Of the whole spec; within a matrix, from the smallest input to the largest.
  std::vector<Race> races;
  ProblemColumns columns;
};

/// Asks wayfield-bench for its catalogue, and lists the spec's cases. Throws InputError.
[[nodiscard]] Plan make_plan(const std::filesystem::path& spec_file);
[[nodiscard]] Plan make_plan(Spec spec, Catalogue catalogue);

/// Every Nth race, so that each shard gets large and small ones.
[[nodiscard]] std::vector<Race> races_of(const Plan& plan, Shard shard);

}  // namespace wayfield::sweep
