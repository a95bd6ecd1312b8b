#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wayfield/control.hpp"
#include "wayfield/cost_view.hpp"
#include "wayfield/segment.hpp"
#include "wayfield/variant.hpp"

namespace wayfield {

/// A cell is seen when the Bresenham line from the viewer to it touches no wall, both ends
/// included. Under every rule, field of view and line of sight agree on every cell.
struct SightRule {
  /// Cells further than this, from centre to centre, are not seen.
  double radius = infinity;
  /// A wall is seen if the line to it touches no other wall, or if it touches a seen open cell that
  /// is no further from the viewer along either axis. The viewer may then stand in a wall.
  bool light_walls = false;
  /// A line cannot step diagonally between two walls that touch at a corner.
  bool close_gaps = false;
  /// The line back must be clear too, so that A sees B exactly when B sees A.
  bool symmetric = false;
};

/// For people: "radius 8 cells, walls lit, gaps closed, symmetric".
[[nodiscard]] std::string to_string(const SightRule& rule);

struct SightOptions {
  SightRule rule{};
  std::string algorithm = "auto";
  Control control{};
};

struct LineOfSight {
  bool clear = false;
  /// The first wall in the way. A line that is not clear and has none ends beyond the radius.
  std::optional<Cell> wall{};

  friend bool operator==(const LineOfSight&, const LineOfSight&) = default;
};

/// What one viewer sees of the part of the map that is within its radius.
struct FieldOfView {
  /// The map's cell at `seen(0, 0)`.
  Cell origin;
  /// 1 where seen, else 0.
  Grid<std::uint8_t> seen;

  [[nodiscard]] bool sees(Cell cell) const {
    const std::int64_t x = std::int64_t{cell.x} - origin.x;
    const std::int64_t y = std::int64_t{cell.y} - origin.y;
    return x >= 0 && y >= 0 && x < seen.cols() && y < seen.rows() && seen(y, x) != 0;
  }
};

[[nodiscard]] std::span<const Variant> sight_variants();

struct WallBits;

/// A copy of a map's walls, at two bits a cell, for any number of sight queries. Queries may run on
/// several threads at once. A cell off the map is a CellError, and so is a viewer on an unlit wall.
class SightMap {
 public:
  explicit SightMap(const CostView& costs, const Control& control = {});
  SightMap(SightMap&&) noexcept;
  SightMap& operator=(SightMap&&) noexcept;
  ~SightMap();

  [[nodiscard]] Size size() const;
  [[nodiscard]] bool is_wall(Cell cell) const;
  /// Opens or shuts one cell, in constant time. No query may be running.
  void set_wall(Cell cell, bool wall);

  [[nodiscard]] LineOfSight line_of_sight(Cell from, Cell to, const SightRule& rule = {}) const;

  /// One answer for each segment, in parallel.
  void lines_of_sight(std::span<const Segment> segments, std::span<LineOfSight> answers,
                      const SightOptions& options = {}) const;
  [[nodiscard]] std::vector<LineOfSight> lines_of_sight(std::span<const Segment> segments,
                                                        const SightOptions& options = {}) const;

  /// Time and memory follow the radius, not the map.
  [[nodiscard]] FieldOfView field_of_view(Cell viewer, const SightOptions& options = {}) const;

  /// Writes 1 for each cell that is seen and 0 for the rest, into a grid of the map's size.
  void field_of_view(Cell viewer, GridRef<std::uint8_t> seen,
                     const SightOptions& options = {}) const;

  /// For each cell of the map, how many of the viewers see it; in parallel across viewers.
  void count_viewers(const std::vector<Cell>& viewers, GridRef<std::uint32_t> counts,
                     const SightOptions& options = {}) const;
  [[nodiscard]] Grid<std::uint32_t> count_viewers(const std::vector<Cell>& viewers,
                                                  const SightOptions& options = {}) const;

 private:
  std::unique_ptr<WallBits> walls_;
};

}  // namespace wayfield
