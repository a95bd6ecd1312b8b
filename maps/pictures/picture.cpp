#include "maps/pictures/picture.hpp"

#include <algorithm>
#include <cmath>

#include "maps/images/png.hpp"
#include "maps/system/memory_limit.hpp"

namespace wayfield::maps {
namespace {

constexpr Colour white{255, 255, 255};
constexpr Colour vermilion{228, 56, 30};
constexpr Colour blue{0, 104, 190};

Size fitted_size(Size cells, const Rule& rule) {
  // Enlarge toward the width of a page in print; sample past what image viewers open with ease.
  constexpr double page_pixels = 1000;
  constexpr double largest_cell = 40;
  constexpr double most_pixels = 64e6;
  constexpr double longest_side = 32768;

  double tallness = std::clamp(rule.cell_height / rule.cell_width, 1.0 / 8, 8.0);
  if (std::abs(tallness - 1) < 0.02) tallness = 1;
  const double width = cells.width * std::max(1 / tallness, 1.0);
  const double height = cells.height * std::max(tallness, 1.0);
  const double side = std::max(width, height);
  const double excess = std::max(std::sqrt(width * height / most_pixels), side / longest_side);
  const double scale = excess > 1 ? 1 / std::ceil(excess)
                                  : std::clamp(std::ceil(page_pixels / side), 1.0, largest_cell);
  return {static_cast<std::int32_t>(std::ceil(width * scale)),
          static_cast<std::int32_t>(std::ceil(height * scale))};
}

}  // namespace

Picture::Picture(Size cells, const Rule& rule, Zoom zoom)
    : cells_(cells), size_(zoom == Zoom::fit ? fitted_size(cells, rule) : cells) {
  require_memory(size_, sizeof(Colour), "a picture");
  pixels_.resize(size_.cells(), white);
}

double Picture::pen_width() const {
  const double side = std::sqrt(static_cast<double>(size_.cells()));
  return std::max({1.5, side / 350, std::min(scale_x(), scale_y()) / 6});
}

/// Covers what lies within `radius` of the segment between two cells' centres, with a soft edge.
void Picture::stroke(Cell from, Cell to, double radius, Colour colour) {
  const double x0 = (from.x + 0.5) * scale_x();
  const double y0 = (from.y + 0.5) * scale_y();
  const double dx = (to.x - from.x) * scale_x();
  const double dy = (to.y - from.y) * scale_y();
  const auto pixel = [](double place, std::int32_t count) {
    return static_cast<std::int32_t>(std::clamp(place, 0.0, count - 1.0));
  };
  const double reach = radius + 1;
  for (std::int32_t y = pixel(y0 + std::min(dy, 0.0) - reach, size_.height);
       y <= pixel(y0 + std::max(dy, 0.0) + reach, size_.height); ++y) {
    for (std::int32_t x = pixel(x0 + std::min(dx, 0.0) - reach, size_.width);
         x <= pixel(x0 + std::max(dx, 0.0) + reach, size_.width); ++x) {
      const double px = x + 0.5 - x0;
      const double py = y + 0.5 - y0;
      const double along =
          from == to ? 0 : std::clamp((px * dx + py * dy) / (dx * dx + dy * dy), 0.0, 1.0);
      const double away = std::sqrt(std::pow(px - along * dx, 2) + std::pow(py - along * dy, 2));
      row(y)[x] = mix(row(y)[x], colour, std::clamp(radius + 0.5 - away, 0.0, 1.0));
    }
  }
}

void Picture::draw_routes(std::span<const Route> routes) {
  const double radius = pen_width() / 2;
  const auto trace = [&](double thickness, Colour colour) {
    for (const Route& route : routes) {
      for (std::size_t i = 1; i < route.cells.size(); ++i) {
        stroke(route.cells[i - 1], route.cells[i], thickness, colour);
      }
    }
  };
  trace(radius * 1.7, white);
  trace(radius, vermilion);
  for (const Route& route : routes) {
    draw_markers(std::span(route.cells).last(1), Marker::goal);
    draw_markers(std::span(route.cells).first(1), Marker::source);
  }
}

void Picture::draw_markers(std::span<const Cell> cells, Marker marker) {
  // Together, the markers cover about a fiftieth of the picture at most.
  const double share = std::sqrt(static_cast<double>(size_.cells()) / (150.0 * cells.size()));
  const double least = 0.35 * std::min(scale_x(), scale_y());
  const double radius = std::max({std::min(2.2 * pen_width(), share), least, 0.7});
  const auto dot = [&](double size, Colour colour) {
    for (const Cell cell : cells) {
      if (cells_.contains(cell)) stroke(cell, cell, size, colour);
    }
  };
  dot(radius * 1.3, white);
  dot(radius, marker == Marker::source ? vermilion : blue);
}

void Picture::write(const std::filesystem::path& path) const {
  write_png(path, std::as_bytes(std::span(pixels_)), size_);
}

}  // namespace wayfield::maps
