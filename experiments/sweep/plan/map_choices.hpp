#pragma once

#include "sweep/plan/matrix.hpp"

namespace wayfield::sweep {

/// Writes out each input's `map` in full, once for each of the matrix's sizes, seeds and keys that
/// it leaves open, and adds the columns that describe it. Inputs may come out more than once.
/// `seeded` says that they already hold the seed, as a parameter of their problem.
[[nodiscard]] std::vector<Record> complete_maps(std::vector<Record> inputs, const Matrix& matrix,
                                                bool seeded);

/// `width`, `height` and `cells` for a size written `N` or `WxH`.
[[nodiscard]] Record size_columns(const std::string& size);

/// Whether a case's map is a file, and not generated.
[[nodiscard]] bool names_file(std::string_view map);

}  // namespace wayfield::sweep
