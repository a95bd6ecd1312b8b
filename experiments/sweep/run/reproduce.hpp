#pragma once

#include "sweep/analyse/compare.hpp"
#include "sweep/run/run.hpp"

namespace wayfield::sweep {

struct ReproduceOptions {
  bool checksums_only = false;
  /// Without it, a spec with contestants of its own is refused: the folder may be anyone's.
  bool run_commands = false;
  bool allow_skipped = false;
};

/// Runs the spec of the sweep in `original` again, and compares the two. The new results go to
/// `options.folder`, or to a temporary one if that is empty.
[[nodiscard]] Comparison reproduce(const std::filesystem::path& original, ReproduceOptions how,
                                   RunOptions options);

}  // namespace wayfield::sweep
