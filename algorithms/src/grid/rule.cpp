#include "wayfield/rule.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "wayfield/error.hpp"
#include "wayfield/format.hpp"

namespace wayfield {
namespace {

constexpr std::array<std::string_view, 2> moves_names{"4", "8"};
constexpr std::array<std::string_view, 3> step_names{"enter", "mean", "leave"};
constexpr std::array<std::string_view, 2> corners_names{"avoid", "cut"};

std::ptrdiff_t index_of(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw unknown_name(kind, name, names);
  return found - names.begin();
}

}  // namespace

Rule reversed(Rule rule) {
  if (rule.step != Step::mean) rule.step = rule.step == Step::enter ? Step::leave : Step::enter;
  return rule;
}

Moves parse_moves(std::string_view name) {
  return index_of("number of moves", name, moves_names) == 0 ? Moves::four : Moves::eight;
}

Step parse_step(std::string_view name) {
  return static_cast<Step>(index_of("step rule", name, step_names));
}

Corners parse_corners(std::string_view name) {
  return static_cast<Corners>(index_of("corner rule", name, corners_names));
}

std::string_view to_string(Moves moves) { return moves_names.at(moves == Moves::four ? 0 : 1); }

std::string_view to_string(Step step) { return step_names.at(std::to_underlying(step)); }

std::string_view to_string(Corners corners) {
  return corners_names.at(std::to_underlying(corners));
}

std::string to_string(const Rule& rule) {
  std::string text = std::format("{} moves, {}", rule.moves, rule.step);
  if (rule.moves == Moves::eight) text += std::format(", {} corners", rule.corners);
  if (rule.cell_width != 1 || rule.cell_height != 1) {
    text += std::format(", cells {:g} x {:g}", rule.cell_width, rule.cell_height);
  }
  return text;
}

}  // namespace wayfield
