#pragma once

#include <filesystem>

namespace wayfield::sweep {

/// Writes `lines.csv` into `folder`: the cells of a few short lines under each rule, which the
/// report magnifies.
void write_line_exhibit(const std::filesystem::path& folder);

}  // namespace wayfield::sweep
