#pragma once

#include "sweep/plan/plan.hpp"

namespace wayfield::sweep {

/// Fills `folder` with what a report needs to show the plan's maps, as docs/result-format.md says.
void write_previews(const Plan& plan, const std::filesystem::path& folder);

}  // namespace wayfield::sweep
