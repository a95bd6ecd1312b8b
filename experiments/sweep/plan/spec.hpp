#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sweep/plan/matrix.hpp"

namespace wayfield::sweep {

/// How long to spend on a case.
struct Pace {
  int repetitions = 7;
  /// A sample is the mean of as many calls as fill this time.
  double sample_seconds = 0.02;
  /// Once a case's samples have taken this long, it gets no more.
  double case_seconds = 60;
  /// For one sample, with any preparation and checking.
  double timeout_seconds = 120;
};

struct Spec {
  std::string text;
  /// Where its relative paths start.
  std::filesystem::path folder;
  std::string title;
  std::string description;
  std::uint64_t order_seed = 1;
  /// For one case; 0 leaves it to the machine's size.
  double memory_gb = 0;
  bool pictures = true;
  std::vector<std::pair<Matrix, Pace>> matrices;
  /// The shipped ones, and its own.
  std::vector<Entrant> contestants;
  std::vector<std::string> own_contestants;
};

/// Throws InputError with the file and line. What only the catalogue can tell is checked later.
[[nodiscard]] Spec read_spec(const std::filesystem::path& file);

}  // namespace wayfield::sweep
