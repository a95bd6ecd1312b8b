#pragma once

#include <filesystem>
#include <vector>

#include "maps/model/map.hpp"

namespace wayfield::maps {

/// Source cells, each with the label that a nearest-source grid shows for it, and its start value.
struct Sources {
  std::vector<Cell> cells;
  std::vector<double> labels;
  std::vector<double> starts;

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

/// The cell under a point in the map's coordinates. Throws InputError if there is none.
[[nodiscard]] Cell cell_under(const Map& map, Point point);

/// Adds the points of a CSV file, or the cells of a raster that are neither zero nor nodata.
/// With `start_values`, they start at their `start` field or their value.
/// Throws InputError if there are none, or if the raster lies on another grid than `map`.
void read_sources(const std::filesystem::path& path, const Map& map, Sources& sources,
                  bool start_values = false);

}  // namespace wayfield::maps
