#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wayfield/distance.hpp"

namespace wayfield {

/// A link says which neighbour to step to: 1 is east, then clockwise to 8, north-east.
/// These are the codes of ArcGIS's back-link rasters.
inline constexpr std::uint8_t link_source = 0;
inline constexpr std::uint8_t link_none = 255;
inline constexpr std::array<Cell, 9> link_offsets{
    {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// For each cell of an exact distance field, the neighbour before it on a cheapest route from a
/// source. Links never form a cycle, and depend on neither the variant nor the threads. A source
/// that is reached for less than its start value is linked like any other cell.
[[nodiscard]] Grid<std::uint8_t> back_links(const CostView& costs, const Seeds& seeds,
                                            GridView<double> distances, const Rule& rule = {},
                                            const Control& control = {});

/// For each cell, the index in `seeds` of the source that its links lead to, or -1.
[[nodiscard]] Grid<std::int32_t> nearest_source(GridView<std::uint8_t> links, const Seeds& seeds,
                                                const Control& control = {});

/// The cells met by following links from `start` to a source; empty if `start` is out of reach.
[[nodiscard]] std::vector<Cell> follow_links(GridView<std::uint8_t> links, Cell start);

struct FlowField {
  /// The least cost of going from each cell to a goal.
  Grid<double> distances;
  /// The first step of that way.
  Grid<std::uint8_t> links;
};

[[nodiscard]] FlowField flow_field(const CostView& costs, const Seeds& goals,
                                   const DistanceOptions& options = {});

}  // namespace wayfield
