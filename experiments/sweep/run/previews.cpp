#include "sweep/run/previews.hpp"

#include <zlib.h>

#include <algorithm>
#include <format>

#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/generate/generators.hpp"
#include "sweep/plan/case_map.hpp"
#include "sweep/plan/map_choices.hpp"
#include "sweep/records/table.hpp"
#include "wayfield/distance.hpp"
#include "wayfield/format.hpp"
#include "wayfield/lines.hpp"

namespace wayfield::sweep {
namespace {

constexpr int side = 80;
constexpr std::size_t most_previews = 12;

/// The middle of a grid, to three digits; gzipped if the file's name says so.
void write_middle(const std::filesystem::path& file, const CostView& cells) {
  const Size size = cells.size();
  const Size part{std::min(size.width, side), std::min(size.height, side)};
  std::string text;
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) {
      const Cell cell{x + (size.width - part.width) / 2, y + (size.height - part.height) / 2};
      text += std::format("{:.3g}{}", cells.at(cell), x + 1 < part.width ? ',' : '\n');
    }
  }
  gzFile stream = gzopen(file.c_str(), file.extension() == ".gz" ? "w" : "wT");
  const int written = gzputs(stream, text.c_str());
  if (gzclose(stream) != Z_OK || written < 0) throw maps::file_error(file, "cannot be written");
}

/// The cells of a few short lines under each rule, which the report magnifies.
void write_line_exhibit(const std::filesystem::path& folder) {
  // The first has ties, on which Bresenham and the DDA part; the last has real end points.
  const std::vector<RealSegment> segments{
      {{1, 1}, {17, 7}}, {{1, 5}, {4, 14}}, {{7.4, 13.6}, {18.3, 10.7}}};
  std::string table = "rule,from_x,from_y,to_x,to_y,x,y,weight\n";
  for (const Variant& variant : line_variants()) {
    if (line_rule(variant.name) != variant.name) continue;
    for (const auto& [from, to] : segments) {
      for (const auto [cell, weight] : trace_line({from, to}, {std::string(variant.name)})) {
        table += std::format("{},{},{},{},{},{},{:.3f}\n", variant.name, from.x, from.y, to.x, to.y,
                             cell, weight);
      }
    }
  }
  maps::write_file(folder / "lines.csv", table);
}

/// A generated map is made no larger than its preview.
Record shrunk(Record input) {
  if (names_file(input.text("map"))) return input;
  input.set("map", std::format("{}:{}x{}{}{}", input.text("generator"),
                               std::min(input.integer("width"), side),
                               std::min(input.integer("height"), side),
                               input.has("keys") ? "," : "", input.text("keys")));
  return input;
}

}  // namespace

void write_previews(const Plan& plan, const std::filesystem::path& folder) {
  // The last of each kind is the largest.
  std::map<std::pair<std::string, std::string>, Record> kinds;
  bool has_field = false;
  bool has_lines = false;
  for (const Race& race : plan.races) {
    const Record& input = race.front().settings;
    has_field |= input.text("problem") == "distance";
    has_lines |= input.text("problem") == "line";
    const std::pair kind(input.text("generator"), input.text("keys"));
    if (input.has("map") && (kinds.size() < most_previews || kinds.contains(kind))) {
      kinds[kind] = input;
    }
  }
  if (kinds.empty() && !has_lines) return;

  create_directories(folder);
  if (has_lines) write_line_exhibit(folder);
  std::vector<Record> index;
  for (const auto& [kind, input] : kinds) {
    Record row = shrunk(input);
    row.set("file", std::format("map-{}.csv.gz", index.size() + 1));
    write_middle(folder / row.text("file"), load_case_map(row, plan.spec.folder).costs());
    index.push_back(row);
  }
  if (has_field) {
    const maps::Map swamp = maps::generate("swamp:30");
    write_middle(folder / "wave-cost.csv", swamp.costs());
    write_middle(folder / "wave-distance.csv", distance_field(swamp.costs(), {{4, 15}}));
  }
  write_table(folder / "index.csv", {"generator", "keys", "map", "file"}, index);
}

}  // namespace wayfield::sweep
