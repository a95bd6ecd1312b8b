#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "maps/pictures/colour.hpp"
#include "wayfield/route.hpp"
#include "wayfield/rule.hpp"

namespace wayfield::maps {

enum class Marker : std::uint8_t { source, goal };

enum class Zoom : std::uint8_t {
  fit,   ///< A small grid is enlarged, and a huge one is sampled.
  none,  ///< One pixel to a cell.
};

/// The pixels that show a grid.
class Picture {
 public:
  /// Takes the shape of a cell from `rule`.
  explicit Picture(Size cells, const Rule& rule = {}, Zoom zoom = Zoom::fit);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::span<Colour> row(std::int32_t y) {
    return std::span(pixels_).subspan(static_cast<std::size_t>(y) * size_.width, size_.width);
  }

  /// Pixels to a cell.
  [[nodiscard]] double scale_x() const { return 1.0 * size_.width / cells_.width; }
  [[nodiscard]] double scale_y() const { return 1.0 * size_.height / cells_.height; }

  /// Each with a marker at both ends.
  void draw_routes(std::span<const Route> routes);
  /// Cells off the grid are left out. Markers shrink when there are many.
  void draw_markers(std::span<const Cell> cells, Marker marker = Marker::source);

  /// Writes a PNG file.
  void write(const std::filesystem::path& path) const;

 private:
  [[nodiscard]] double pen_width() const;
  void stroke(Cell from, Cell to, double radius, Colour colour);

  Size cells_;
  Size size_;
  std::vector<Colour> pixels_;
};

}  // namespace wayfield::maps
