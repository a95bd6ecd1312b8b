#include "wayfield/segment.hpp"

#include <cmath>
#include <format>

#include "wayfield/error.hpp"

namespace wayfield {

void detail::refuse_point(Point point) {
  const bool finite = std::isfinite(point.x) && std::isfinite(point.y);
  throw InputError(std::format("the end point with x = {:.15g} and y = {:.15g} is {}", point.x,
                               point.y,
                               finite ? "past the range of 32-bit coordinates" : "not finite"));
}

Cell nearest_cell(Point point) {
  if (!in_range(point)) detail::refuse_point(point);
  // Adding a half first would round the largest double below 0.5 up to 1.
  const auto nearest = [](double value) {
    const double below = std::floor(value);
    return static_cast<std::int32_t>(below + (value - below >= 0.5 ? 1 : 0));
  };
  return {nearest(point.x), nearest(point.y)};
}

}  // namespace wayfield
