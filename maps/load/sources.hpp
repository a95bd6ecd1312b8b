#pragma once

#include <filesystem>
#include <vector>

#include "maps/model/map.hpp"
#include "maps/options/map_options.hpp"

namespace wayfield::maps {

/// Source cells, each with the label that a nearest-source grid shows for it, and its start value.
struct Sources {
  std::vector<Cell> cells;
  std::vector<double> labels;
  std::vector<double> starts;
  /// All that they were read from.
  std::vector<std::filesystem::path> files;

  /// Without a label, a source is numbered by its position, from 1.
  void add(Cell cell, std::optional<double> label = std::nullopt, double start = 0) {
    starts.push_back(start);
    cells.push_back(cell);
    labels.push_back(label.value_or(static_cast<double>(cells.size())));
  }

  /// Throws InputError unless every label is a whole number from 0 up, as `relabel` needs.
  void check_labels() const;

  /// Replaces each index into `cells` by its label; -1 stays.
  void relabel(Grid<std::int32_t>& nearest) const;
};

/// How to read a file of sources.
struct SourceOptions {
  /// They start at their `start` field or their value.
  bool start_values = false;
  /// They may stand in walls, as viewers may when walls are lit.
  bool in_walls = false;
  std::optional<bool> header{};
  std::optional<Blanks> blanks{};
};

/// What is amiss with starting or ending at the cell, such as "is on a wall"; empty if it is open.
[[nodiscard]] std::string_view obstacle_at(const Map& map, Cell cell);

/// The cell under a point in the map's coordinates. Throws InputError if there is none.
[[nodiscard]] Cell cell_under(const Map& map, Point point);

/// Adds the points of a CSV file, or the cells of a raster that are neither zero nor nodata.
/// Throws InputError if there are none, or if the raster lies on another grid than `map`.
void read_sources(const std::filesystem::path& path, const Map& map, Sources& sources,
                  SourceOptions options = {});

}  // namespace wayfield::maps
