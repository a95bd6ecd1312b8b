#pragma once

#include "sweep/analyse/results.hpp"

namespace wayfield::sweep {

/// Joins all the finished shards of one sweep into `folder`. Throws InputError if one is missing,
/// repeated, unfinished, or of another spec, input or build.
Results merge_shards(const std::vector<std::filesystem::path>& shards,
                     const std::filesystem::path& folder);

}  // namespace wayfield::sweep
