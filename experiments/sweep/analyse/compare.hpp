#pragma once

#include "sweep/analyse/results.hpp"

namespace wayfield::sweep {

/// One case of two sweeps.
struct CaseChange {
  std::string input;
  std::string entrant;
  /// "faster", "slower", "inconclusive"; or without two times, the later status.
  std::string verdict;
  /// The later median over the earlier.
  std::optional<double> ratio{};
  bool too_slow = false;
};

struct Comparison {
  /// For people.
  std::string text;
  /// False if a checksum has changed, or a case that was right now fails, declines or is too slow.
  bool agrees = true;
  /// The answers whose rerun gave none, though it did not fail.
  int unchecked = 0;
  /// A line for each changed answer.
  std::vector<std::string> mismatches{};
  std::vector<CaseChange> cases{};
};

/// Says faster, slower or inconclusive for each case that both have. With `most_slowdown`, a case
/// is too slow if it is surely slower by more than that ratio, or now times out. Throws InputError
/// if they have none in common, or if no case has enough samples ever to be found too slow.
[[nodiscard]] Comparison compare_times(const Results& before, const Results& after,
                                       std::optional<double> most_slowdown = std::nullopt);

/// Matches answers by input and algorithm, so that machines with other thread counts compare too.
/// With `same_spec`, an answer whose case is missing from `after` is a mismatch, as is a run in
/// which nothing could be compared.
[[nodiscard]] Comparison compare_answers(const Results& before, const Results& after,
                                         bool same_spec);

/// For each input, how its ranking moved, and the ratio to its earlier winner that moved most.
/// Unlike times, these carry over from one machine to another.
[[nodiscard]] std::string compare_rankings(const Results& before, const Results& after);

}  // namespace wayfield::sweep
