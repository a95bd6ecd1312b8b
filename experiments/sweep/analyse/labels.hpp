#pragma once

// Rows of a result, in words.

#include <string>

#include "sweep/records/environment.hpp"
#include "sweep/records/record.hpp"

namespace wayfield::sweep {

/// "distance swamp:300 moves=8 sources=10", after the matrix's name if it has one.
[[nodiscard]] std::string input_label(const Record& row, const ProblemColumns& columns);

/// "delta-tiled tile=32, 2 threads"
[[nodiscard]] std::string entrant_label(const Record& row, const ProblemColumns& columns);

/// To three digits, in the unit that suits: "12.5 ms".
[[nodiscard]] std::string duration_label(double seconds);

}  // namespace wayfield::sweep
