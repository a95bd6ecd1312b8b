// The options of the library's calls.
#pragma once

#include "maps/options/option.hpp"
#include "wayfield/distance.hpp"
#include "wayfield/sight.hpp"

namespace wayfield::maps {

[[nodiscard]] OptionTable<DistanceOptions> field_options();
[[nodiscard]] OptionTable<SightRule> sight_options();

}  // namespace wayfield::maps
