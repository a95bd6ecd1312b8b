#pragma once

// The CSV of docs/result-format.md.

#include <filesystem>
#include <string>
#include <vector>

#include "sweep/records/record.hpp"

namespace wayfield::sweep {

using Columns = std::vector<std::string>;

[[nodiscard]] std::string csv_line(const Columns& columns, const Record& row);

/// Replaces the file in one step.
void write_table(const std::filesystem::path& file, const Columns& columns,
                 const std::vector<Record>& rows);

/// Throws InputError, with the file and line.
[[nodiscard]] std::vector<Record> read_table(const std::filesystem::path& file);

}  // namespace wayfield::sweep
