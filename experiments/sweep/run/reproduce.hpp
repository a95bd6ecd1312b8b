#pragma once

#include "sweep/analyse/compare.hpp"
#include "sweep/run/run.hpp"

namespace wayfield::sweep {

/// Runs the spec of the sweep in `original` again, and compares the two. The new results go to
/// `options.folder`, or to a temporary one if that is empty.
[[nodiscard]] Comparison reproduce(const std::filesystem::path& original, bool checksums_only,
                                   RunOptions options);

}  // namespace wayfield::sweep
