#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wayfield {

enum class Moves : std::uint8_t { four = 4, eight = 8 };

/// What a step costs for each unit of its length.
enum class Step : std::uint8_t {
  enter,  ///< The cost of the cell entered.
  mean,   ///< The mean of the two cells.
  leave,  ///< The cost of the cell left: `enter`, walked backwards.
};

enum class Corners : std::uint8_t {
  avoid,  ///< A diagonal step needs both cells beside it open.
  cut,
};

/// How one may move over a map, and at what cost.
struct Rule {
  Moves moves = Moves::four;
  Step step = Step::enter;
  Corners corners = Corners::avoid;
  double cell_width = 1;
  double cell_height = 1;

  friend bool operator==(const Rule&, const Rule&) = default;
};

/// The rule under which the way from B to A costs what the way from A to B does under `rule`.
[[nodiscard]] Rule reversed(Rule rule);

/// These throw InputError for a name that they do not know.
[[nodiscard]] Moves parse_moves(std::string_view name);
[[nodiscard]] Step parse_step(std::string_view name);
[[nodiscard]] Corners parse_corners(std::string_view name);

[[nodiscard]] std::string_view to_string(Moves moves);
[[nodiscard]] std::string_view to_string(Step step);
[[nodiscard]] std::string_view to_string(Corners corners);

/// For people: "8 moves, mean, cut corners, cells 30 x 30".
[[nodiscard]] std::string to_string(const Rule& rule);

}  // namespace wayfield
