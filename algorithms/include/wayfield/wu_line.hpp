#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <utility>

#include "wayfield/segment.hpp"

namespace wayfield {

/// Wu's antialiased line (SIGGRAPH 1991) as a lazy range of `WeightedCell`: see `wu_line`.
///
/// Each step along the longer axis shares a weight of 1 between the two cells that straddle the
/// line; cells of weight 0 are left out. The line reaches half a cell past each end point, and an
/// end step's weights shrink to the part of it that is covered, so whole end points have weight 1.
struct WuLine : std::ranges::view_interface<WuLine> {
  /// Whether the longer axis is y.
  bool steep = false;
  /// Whether the line starts at its `high` end.
  bool backward = false;
  /// The end points along the longer axis.
  double low = 0;
  double high = 0;
  /// The position along the shorter axis at `low`.
  double anchor = 0;
  double slope = 0;
  /// The steps and the cells across them that clipping has left, all whole numbers.
  double first_step = 0;
  double last_step = -1;
  double first_minor = -0x1p31;
  double last_minor = 0x1p31 - 1;

  /// The cell at `minor` has the weight `near`, and the next one has `far`.
  struct Step {
    double minor;
    double near;
    double far;
  };

  /// Depends on nothing but `step`, so nothing drifts and clipping changes no weight.
  [[nodiscard]] double position_at(double step) const { return anchor + (step - low) * slope; }

  [[nodiscard]] Step unclipped_at(double step) const {
    // Rounding the share to 2^-30 keeps rounding errors from lighting a second cell.
    constexpr double rounder = 0x1p22;
    const double position = position_at(step);
    const double minor = std::floor(position);
    const double share = (position - minor + rounder) - rounder;
    const double short_of_end = std::min(step - low, high - step);
    const double cover = 1 + std::min(short_of_end, 0.0);
    return {minor, (1 - share) * cover, share * cover};
  }

  /// With no weight for a cell that is clipped away.
  [[nodiscard]] Step at(double step) const {
    const auto [minor, near, far] = unclipped_at(step);
    const auto kept = [&](double cell, double weight) {
      return ((cell >= first_minor) & (cell <= last_minor)) ? weight : 0.0;
    };
    return {minor, kept(minor, near), kept(minor + 1, far)};
  }

  /// The line's cells that are in `box`, in constant time.
  [[nodiscard]] WuLine clipped(Box box) const {
    WuLine part = *this;
    const std::int32_t corners[2][2] = {{box.first.x, box.last.x}, {box.first.y, box.last.y}};
    part.first_step = std::max<double>(first_step, corners[steep][0]);
    part.last_step = std::min<double>(last_step, corners[steep][1]);
    part.first_minor = std::max<double>(first_minor, corners[!steep][0]);
    part.last_minor = std::min<double>(last_minor, corners[!steep][1]);
    if (part.last_minor < part.first_minor) part.last_step = part.first_step - 1;
    // One cell, and room for rounding: `at` drops what lies outside.
    constexpr double margin = 1.001;
    const double below = part.first_minor - margin - anchor;
    const double above = part.last_minor + margin - anchor;
    const double rise = (high - low) * slope;
    if (std::min(std::min(rise - below, above - rise), std::min(-below, above)) >= 0) return part;
    if (slope == 0) {
      part.last_step = part.first_step - 1;
      return part;
    }
    const auto step_at = [&](double offset) {
      return std::min(std::max(std::floor(low + offset / slope), -0x1p32), 0x1p32);
    };
    const double one = step_at(below);
    const double other = step_at(above);
    part.first_step = std::max(part.first_step, std::min(one, other));
    part.last_step = std::min(part.last_step, std::max(one, other));
    return part;
  }

  [[nodiscard]] std::int64_t steps() const {
    return std::max<std::int64_t>(static_cast<std::int64_t>(last_step - first_step) + 1, 0);
  }

  class Iterator;
  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

  /// Calls `visit(weighted_cell)` from the start on, and stops if it returns false. True if it
  /// never did.
  template <class Visit>
  bool for_each(Visit visit) const {
    return detail::visit_each(*this, visit);
  }
};

class WuLine::Iterator {
 public:
  using value_type = WeightedCell;
  using difference_type = std::int64_t;

  Iterator() = default;
  explicit Iterator(const WuLine& line) : line_(line), left_(2 * line.steps() + 1) { ++*this; }

  WeightedCell operator*() const {
    const auto major = static_cast<std::int32_t>(major_);
    const auto minor = static_cast<std::int32_t>(step_.minor + (on_far() ? 1 : 0));
    return {line_.steep ? Cell{minor, major} : Cell{major, minor}, weight()};
  }

  Iterator& operator++() {
    while (--left_ > 0) {
      if (!on_far()) {
        const std::int64_t after = left_ / 2 - 1;
        major_ = line_.backward ? line_.first_step + after : line_.last_step - after;
        step_ = line_.at(major_);
      }
      if (weight() > 0) break;
    }
    return *this;
  }
  Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }

  bool operator==(const Iterator& other) const { return left_ == other.left_; }
  bool operator==(std::default_sentinel_t /*end*/) const { return left_ == 0; }

 private:
  [[nodiscard]] bool on_far() const { return left_ % 2 != 0; }
  [[nodiscard]] double weight() const { return on_far() ? step_.far : step_.near; }

  WuLine line_;
  /// Two for each step, counting this cell.
  std::int64_t left_ = 0;
  double major_ = 0;
  Step step_{};
};

inline WuLine::Iterator WuLine::begin() const { return Iterator(*this); }

namespace detail {

/// `wu_line` once its checks are made and its longer axis is chosen. It needs no branch.
[[nodiscard]] inline WuLine wu_line_along(bool steep, Point from, Point to) {
  const double from_step = steep ? from.y : from.x;
  const double to_step = steep ? to.y : to.x;
  const double from_minor = steep ? from.x : from.y;
  const double to_minor = steep ? to.x : to.y;
  WuLine line;
  line.steep = steep;
  line.backward = to_step < from_step;
  line.low = std::min(from_step, to_step);
  line.high = std::max(from_step, to_step);
  line.anchor = to_step < from_step ? to_minor : from_minor;
  line.slope = (to_minor - from_minor) / (to_step == from_step ? 1 : to_step - from_step);
  line.first_step = std::max(std::floor(line.low), -0x1p31);
  line.last_step = std::min(std::ceil(line.high), 0x1p31 - 1);
  return line;
}

}  // namespace detail

/// A line of length zero is its nearest cell. Throws InputError unless both points are `in_range`.
[[nodiscard]] inline WuLine wu_line(Point from, Point to) {
  if (!in_range(from)) detail::refuse_point(from);
  if (!in_range(to)) detail::refuse_point(to);
  const double width = std::abs(to.x - from.x);
  const double height = std::abs(to.y - from.y);
  if (width != height) return detail::wu_line_along(height > width, from, to);
  if (width == 0) from = to = centre_of(nearest_cell(from));
  // At 45 degrees, a line and its transpose must choose opposite axes.
  const bool steep = std::pair(from.y + to.y, from.y) > std::pair(from.x + to.x, from.x);
  return detail::wu_line_along(steep, from, to);
}

}  // namespace wayfield
