#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maps/model/map.hpp"
#include "wayfield/control.hpp"
#include "wayfield/variant.hpp"

namespace wayfield::cli {

/// What is wrong with an answer, if anything.
using Fault = std::optional<std::string>;

/// One way to put every variant of a problem to the test.
struct Check {
  std::string problem;
  /// The input and the oracle, for people.
  std::string subject;
  std::span<const Variant> variants;
  /// May throw Declined.
  std::function<Fault(const std::string& algorithm, const Control& control)> run;
};

// A check refers to the map that it was made for. Each works out its oracle when it is made.

[[nodiscard]] Check distance_check(const maps::Map& map, const std::vector<Cell>& sources,
                                   const Control& control);

/// Routes from `start` to a few cells, in and out of reach.
[[nodiscard]] Check route_check(const maps::Map& map, Cell start, const Control& control);

/// Views and lines of sight under every mix of options.
[[nodiscard]] Check sight_check(const maps::Map& map, const std::vector<Cell>& viewers,
                                const Control& control);

/// Batches of random segments, some of which end far off the canvas.
[[nodiscard]] Check line_check(Size canvas);

}  // namespace wayfield::cli
