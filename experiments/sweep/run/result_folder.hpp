#pragma once

#include <filesystem>

#include "sweep/records/environment.hpp"

namespace wayfield::sweep {

/// Writes environment.json and spec.toml. The files of an earlier sweep are first moved into a
/// subfolder, with a remark that they are of `mismatch`. Any other file stays where it is; if it is
/// in the way, this throws InputError and changes nothing.
void begin_results(const std::filesystem::path& folder, const Environment& environment,
                   const std::string& spec_text, const std::string& mismatch);

}  // namespace wayfield::sweep
