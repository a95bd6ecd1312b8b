#pragma once

#include <functional>
#include <span>
#include <string>

#include "maps/files/output_file.hpp"
#include "wayfield/cost_view.hpp"

namespace wayfield::maps {

/// Appends a row's text, given its costs with infinity for walls. Called from several threads.
using RowFormat = std::function<void(std::span<const double> costs, std::string& text)>;

/// Formats the rows in parallel, and writes them in order.
void write_rows(OutputFile& file, const CostView& cells, const RowFormat& format);

/// Lines of numbers, each in the fewest digits that read back to the same double.
[[nodiscard]] RowFormat number_rows(char separator, std::string wall);

}  // namespace wayfield::maps
