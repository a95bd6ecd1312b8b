#include "sweep/line_exhibit.hpp"

#include <fmt/core.h>

#include "maps/files/output_file.hpp"
#include "wayfield/lines.hpp"

namespace wayfield::sweep {

void write_line_exhibit(const std::filesystem::path& folder) {
  // The first has ties, on which Bresenham and the DDA part; the last has real end points.
  const std::vector<RealSegment> segments{
      {{1, 1}, {17, 7}}, {{1, 5}, {4, 14}}, {{7.4, 13.6}, {18.3, 10.7}}};
  std::string table = "rule,from_x,from_y,to_x,to_y,x,y,weight\n";
  for (const Variant& variant : line_variants()) {
    if (line_rule(variant.name) != variant.name) continue;
    for (const auto& [from, to] : segments) {
      for (const auto [cell, weight] : trace_line({from, to}, {std::string(variant.name)})) {
        table += fmt::format("{},{},{},{},{},{},{:.3f}\n", variant.name, from.x, from.y, to.x, to.y,
                             to_string(cell), weight);
      }
    }
  }
  maps::write_file(folder / "lines.csv", table);
}

}  // namespace wayfield::sweep
