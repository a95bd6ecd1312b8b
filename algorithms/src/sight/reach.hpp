#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "wayfield/error.hpp"
#include "wayfield/segment.hpp"

namespace wayfield {

/// A sight radius, as the greatest squared distance within it.
class Reach {
 public:
  explicit Reach(double radius) {
    if (!(radius >= 0)) throw InputError("the radius must be a number that is not negative");
    if (radius >= 0x1p31) return;
    // Compared as roots, so that a radius of sqrt(13) reaches 2,3 however its square rounds.
    squared_ = static_cast<std::int64_t>(radius * radius);
    if (std::sqrt(static_cast<double>(squared_ + 1)) <= radius) ++squared_;
    if (std::sqrt(static_cast<double>(squared_)) > radius) --squared_;
  }

  [[nodiscard]] bool covers(Cell viewer, Cell cell) const {
    const std::int64_t dx = cell.x - viewer.x;
    const std::int64_t dy = cell.y - viewer.y;
    return dx * dx + dy * dy <= squared_;
  }

  /// How far it extends to either side, in a row within reach that is `dy` from the viewer.
  [[nodiscard]] std::int64_t half_width(std::int64_t dy) const {
    const std::int64_t rest = squared_ - dy * dy;
    const auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(rest)));
    return root * root > rest ? root - 1 : root;
  }

  /// The smallest box that holds the map's cells within reach.
  [[nodiscard]] Box window(Cell viewer, Size map) const {
    const std::int64_t half = half_width(0);
    const auto on_map = [](std::int64_t cell, std::int32_t length) {
      return static_cast<std::int32_t>(std::clamp<std::int64_t>(cell, 0, length - 1));
    };
    return {{on_map(viewer.x - half, map.width), on_map(viewer.y - half, map.height)},
            {on_map(viewer.x + half, map.width), on_map(viewer.y + half, map.height)}};
  }

  /// A size that holds the window of any viewer.
  [[nodiscard]] Size largest_window(Size map) const {
    const std::int64_t side = 2 * half_width(0) + 1;
    return {static_cast<std::int32_t>(std::min<std::int64_t>(side, map.width)),
            static_cast<std::int32_t>(std::min<std::int64_t>(side, map.height))};
  }

 private:
  /// No two cells of a map are this far apart.
  std::int64_t squared_ = std::int64_t{1} << 62;
};

}  // namespace wayfield
