#pragma once

#include "sweep/catalogue.hpp"

namespace wayfield::bench {

/// The registered problems and rivals, and how this program was built.
[[nodiscard]] sweep::Catalogue describe();

void print_help();

}  // namespace wayfield::bench
