#pragma once

#include <vector>

#include "sweep/records/environment.hpp"
#include "sweep/records/record.hpp"

namespace wayfield::sweep {

/// One row for each case: the inputs in the order of their first samples, and the cases of each
/// from the fastest on.
[[nodiscard]] std::vector<Record> summarize(const std::vector<Record>& samples,
                                            const ProblemColumns& columns);

[[nodiscard]] inline bool is_ok(const Record& row) { return row.text("status") == "ok"; }

/// Whether the case gave a wrong answer or crashed, which makes a command exit with 1.
[[nodiscard]] inline bool has_failed(const Record& row) {
  return row.text("status") == "wrong" || row.text("status") == "crashed";
}

}  // namespace wayfield::sweep
