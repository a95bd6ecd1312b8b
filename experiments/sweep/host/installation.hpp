#pragma once

// What is installed beside the running program. The build tree has the same layout.

#include <filesystem>
#include <string>
#include <string_view>

namespace wayfield::sweep {

[[nodiscard]] std::filesystem::path bench_program();

/// `name` itself if it is a file, or else the shipped spec of that name. Throws InputError.
[[nodiscard]] std::filesystem::path find_spec(const std::string& name);

/// Sets WAYFIELD_PROGRAM, WAYFIELD_SCRIPTS and WAYFIELD_PYTHON, where the user has not.
void export_installation();

/// Replaces each `${NAME}` by that environment variable. Throws InputError if it is not set.
[[nodiscard]] std::string expand_variables(std::string_view text);

}  // namespace wayfield::sweep
