#pragma once

#include <map>
#include <string>
#include <vector>

#include "sweep/records/catalogue.hpp"
#include "sweep/records/record.hpp"

namespace wayfield::sweep {

using Choices = std::map<std::string, std::vector<std::string>, std::less<>>;

/// A set of cases of one problem: every combination of its choices.
struct Matrix {
  std::string name;
  std::string problem = "distance";
  /// `map`, `size`, `seed`, `algorithm`, `except`, `threads`, and the problem's parameters.
  Choices choices;
  /// Keys of the generators that have them.
  Choices keys;
  /// Parameters that vary together.
  std::vector<Record> rules;

  /// Takes `maps`, `sizes`, `seeds` and `algorithms` in the plural too.
  void choose(const std::string& key, std::vector<std::string> values);
};

[[nodiscard]] bool has_plural(std::string_view key);

struct Case {
  /// Its parameters, and the columns that identify it in the results.
  Record settings;
  Entrant entrant;
};

/// The matrix's cases, each once; those of one input are adjacent. Throws InputError, with a
/// suggestion for a mistyped key or name.
[[nodiscard]] std::vector<Case> expand(const Matrix& matrix, const Catalogue& catalogue,
                                       const std::vector<Entrant>& outside = {});

/// Throws InputError if a spec cannot have so many cases.
void check_case_count(double cases);

/// Replaces each record by one copy for each of `values`, if there are any.
void multiply(std::vector<Record>& records, const std::string& name,
              const std::vector<std::string>& values);

/// The choices for `key`; empty if there are none.
[[nodiscard]] std::vector<std::string> chosen(const Choices& choices, std::string_view key);

}  // namespace wayfield::sweep
