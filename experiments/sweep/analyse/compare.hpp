#pragma once

#include "sweep/analyse/results.hpp"

namespace wayfield::sweep {

struct Comparison {
  /// For people.
  std::string text;
  /// False if a checksum has changed, or a case that was right now fails.
  bool agrees = true;
  /// The answers whose rerun gave none, though it did not fail.
  int unchecked = 0;
};

/// Says faster, slower or inconclusive for each case that both have. Throws InputError if they
/// have none in common.
[[nodiscard]] Comparison compare_times(const Results& before, const Results& after);

/// Matches answers by input and algorithm, so that machines with other thread counts compare too.
/// With `same_spec`, an answer whose case is missing from `after` is a mismatch, as is a run in
/// which nothing could be compared.
[[nodiscard]] Comparison compare_answers(const Results& before, const Results& after,
                                         bool same_spec);

/// For each input, how its ranking moved, and the ratio to its earlier winner that moved most.
/// Unlike times, these carry over from one machine to another.
[[nodiscard]] std::string compare_rankings(const Results& before, const Results& after);

}  // namespace wayfield::sweep
