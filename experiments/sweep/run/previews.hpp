#pragma once

#include "sweep/plan/plan.hpp"
#include "wayfield/error.hpp"

namespace wayfield::sweep {

/// Fills `folder` with what a report needs to show the plan's maps, as docs/result-format.md says.
void write_previews(const Plan& plan, const std::filesystem::path& folder);

/// Gives `to` the previews in `from`.
void copy_previews(const std::filesystem::path& from, const std::filesystem::path& to);

/// The names of the files in `folder` that `write_previews` wrote. Users keep maps there too.
[[nodiscard]] std::vector<std::filesystem::path> own_previews(const std::filesystem::path& folder);

/// The refusal to write over someone else's file.
[[nodiscard]] InputError in_the_way(const std::filesystem::path& file);

}  // namespace wayfield::sweep
