#pragma once

#include "sweep/analyse/results.hpp"

namespace wayfield::sweep {

/// A table for each input on which some case is at its largest size or has failed.
[[nodiscard]] std::string ranked_tables(const Results& results);

}  // namespace wayfield::sweep
