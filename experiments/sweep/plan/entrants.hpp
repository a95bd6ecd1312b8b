#pragma once

#include "sweep/plan/matrix.hpp"

namespace wayfield::sweep {

/// The matrix's `algorithms` less its `except`. `all`, the default, stands for the problem's
/// variants and built-in rivals.
[[nodiscard]] std::vector<Entrant> chosen_entrants(const Matrix& matrix, const ProblemInfo& problem,
                                                   const Catalogue& catalogue,
                                                   const std::vector<Entrant>& outside);

/// The matrix's `threads` on this machine: `max` is its usable cores, and `scaling` the powers of
/// two up to them. The default is 1 and `max`.
[[nodiscard]] std::vector<std::string> thread_counts(const Matrix& matrix);

}  // namespace wayfield::sweep
