#pragma once

#include "sweep/records/catalogue.hpp"

namespace wayfield::bench {

/// The registered problems and rivals, and how this program was built.
[[nodiscard]] sweep::Catalogue describe();

}  // namespace wayfield::bench
