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

namespace fs = std::filesystem;

constexpr int side = 80;
constexpr std::size_t most_previews = 12;
constexpr std::string_view index_header = "generator,keys,map,file\n";

/// The text of each file, by its name.
using Previews = std::map<fs::path, std::string>;

/// The middle of a grid, to three digits.
std::string middle_of(const CostView& cells) {
  const Size size = cells.size();
  const Size part{std::min(size.width, side), std::min(size.height, side)};
  std::string text;
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) {
      const Cell cell{x + (size.width - part.width) / 2, y + (size.height - part.height) / 2};
      text += std::format("{:.3g}{}", cells.at(cell), x + 1 < part.width ? ',' : '\n');
    }
  }
  return text;
}

/// The cells of a few short lines under each rule, which the report magnifies.
std::string line_exhibit() {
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
  return table;
}

Previews wave_exhibit() {
  const maps::Map swamp = maps::generate("swamp:30");
  return {{"wave-cost.csv", middle_of(swamp.costs())},
          {"wave-distance.csv", middle_of(distance_field(swamp.costs(), {{4, 15}}))}};
}

/// Gzips a file if its name says so. The index sorts first, so no map is ever there unlisted.
void write_all(const Previews& previews, const fs::path& folder) {
  const std::vector<fs::path> own = own_previews(folder);
  for (const auto& [name, text] : previews) {
    if (exists(folder / name) && !std::ranges::contains(own, name)) throw in_the_way(folder / name);
  }
  for (const auto& [name, text] : previews) {
    create_directories(folder);
    maps::OutputFile file(folder / name);
    gzFile stream = gzopen(file.draft().c_str(), name.extension() == ".gz" ? "w" : "wT");
    const int written = gzputs(stream, text.c_str());
    if (gzclose(stream) != Z_OK || written < 0)
      throw maps::file_error(file.name(), "cannot be written");
    file.commit();
  }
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

  Previews previews = has_field ? wave_exhibit() : Previews();
  if (has_lines) previews["lines.csv"] = line_exhibit();
  std::string& index = previews["index.csv"] = index_header;
  for (int number = 1; const auto& [kind, input] : kinds) {
    Record row = shrunk(input);
    row.set("file", std::format("map-{}.csv.gz", number++));
    previews[row.text("file")] = middle_of(load_case_map(row, plan.spec.folder).costs());
    index += csv_line({"generator", "keys", "map", "file"}, row);
  }
  write_all(previews, folder);
}

void copy_previews(const fs::path& from, const fs::path& to) {
  Previews previews;
  for (const fs::path& name : own_previews(from)) previews[name] = maps::read_bytes(from / name);
  write_all(previews, to);
}

std::vector<fs::path> own_previews(const fs::path& folder) {
  const auto holds = [&](const fs::path& name, std::string_view start) {
    return is_regular_file(folder / name) && maps::read_bytes(folder / name, start.size()) == start;
  };
  if (!holds("index.csv", index_header)) return {};
  std::vector<fs::path> own;
  for (const Record& row : read_table(folder / "index.csv")) {
    const fs::path name = row.text("file");
    if (!name.has_parent_path() && is_regular_file(folder / name)) own.push_back(name);
  }
  Previews exhibits = wave_exhibit();
  exhibits["lines.csv"] = line_exhibit();
  for (const auto& [name, text] : exhibits) {
    if (holds(name, text)) own.push_back(name);
  }
  own.emplace_back("index.csv");
  return own;
}

InputError in_the_way(const fs::path& file) {
  return maps::file_error(file, "is in the way, and no sweep made it; choose another -o");
}

}  // namespace wayfield::sweep
