#include "cli/coordinates.hpp"

#include <cmath>

#include "maps/text/text_file.hpp"

namespace wayfield::cli {
namespace {

/// The finite numbers on both sides of the first of `separators`.
std::optional<maps::Point> parse_pair(std::string_view text, std::string_view separators) {
  const std::size_t at = text.find_first_of(separators);
  if (at == std::string_view::npos) return std::nullopt;
  const std::optional<double> x = maps::parse_number(maps::trimmed(text.substr(0, at)));
  const std::optional<double> y = maps::parse_number(maps::trimmed(text.substr(at + 1)));
  if (!x || !y || !std::isfinite(*x) || !std::isfinite(*y)) return std::nullopt;
  return maps::Point{*x, *y};
}

std::optional<Cell> whole_pair(std::optional<maps::Point> pair) {
  if (!pair || !maps::whole_number(pair->x) || !maps::whole_number(pair->y)) return std::nullopt;
  return Cell{*maps::whole_number(pair->x), *maps::whole_number(pair->y)};
}

InputError misfit(std::string_view option, std::string_view form, std::string_view text) {
  return InputError{fmt::format("{} takes {}, not {}", option, form, maps::excerpt(text))};
}

}  // namespace

Cell parse_cell(std::string_view option, std::string_view text) {
  if (const auto cell = whole_pair(parse_pair(text, ","))) return *cell;
  throw misfit(option, "a cell X,Y (column and row, whole numbers of 32 bits)", text);
}

maps::Point parse_point(std::string_view option, std::string_view text) {
  if (const auto point = parse_pair(text, ",")) return *point;
  throw misfit(option, "a point X,Y", text);
}

Size parse_size(std::string_view option, std::string_view text) {
  const bool square = text.find_first_of("xX") == std::string_view::npos;
  const auto sides =
      whole_pair(parse_pair(square ? fmt::format("{0}x{0}", text) : std::string(text), "xX"));
  if (!sides || sides->x < 1 || sides->y < 1) throw misfit(option, "a size WxH or N", text);
  return {sides->x, sides->y};
}

}  // namespace wayfield::cli
