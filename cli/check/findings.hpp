#pragma once

#include <string>
#include <vector>

#include "cli/check/checks.hpp"

namespace wayfield::cli {

/// The outcomes of checks, printed as they come or as one JSON object at the end.
class Findings {
 public:
  explicit Findings(bool json) : json_(json) {}

  /// Runs each variant of the check; a parallel one on one thread too.
  void run(const std::string& map, const Check& check, const Control& control);

  /// Prints the totals, and returns whether nothing was wrong.
  [[nodiscard]] bool finish(double seconds) const;

 private:
  struct Row {
    std::string map;
    std::string problem;
    std::string subject;
    std::string algorithm;
    std::string status;
    std::string note;
  };

  bool json_;
  std::vector<Row> rows_;
};

}  // namespace wayfield::cli
