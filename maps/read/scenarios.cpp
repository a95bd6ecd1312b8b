#include "maps/read/scenarios.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "maps/files/text_file.hpp"

namespace wayfield::maps {
namespace {

/// Lengths as the file prints them: to a count of decimals, or to six significant digits.
struct Precision {
  std::size_t fewest_decimals = std::string_view::npos;
  std::size_t most_decimals = 0;
  std::size_t most_digits = 6;

  void note(std::string_view length) {
    const std::size_t point = std::min(length.find('.'), length.size());
    const std::size_t decimals = length.size() - std::min(point + 1, length.size());
    fewest_decimals = std::min(fewest_decimals, decimals);
    most_decimals = std::max(most_decimals, decimals);
    most_digits = std::max(most_digits, point + decimals);
  }

  /// One unit of the last digit. Trailing zeros may be left out, so "7" stands for 7.00000.
  [[nodiscard]] double unit_at(double length) const {
    if (fewest_decimals == most_decimals && most_decimals > 0) {
      return std::pow(10, -static_cast<double>(most_decimals));
    }
    const double whole_digits = std::floor(std::log10(std::max(length, 1.0))) + 1;
    return std::pow(10, whole_digits - static_cast<double>(most_digits));
  }
};

Scenario parse_row(const TextFile& file, const Line& line, const Fields& words) {
  if (words.size() < 9) {
    throw file.error(line, std::format("the row has {} fields, not 9: bucket, map, width, height, "
                                       "start x, start y, goal x, goal y, length",
                                       words.size()));
  }
  // Counted from the end, since the map's name may hold spaces.
  const auto figures = std::span(words).last(7);
  std::array<std::int32_t, 6> whole{};
  for (std::size_t i = 0; i < whole.size(); ++i) {
    const std::optional<std::int32_t> value = whole_number(parse_number(figures[i]));
    if (!value) throw file.error(line, excerpt(figures[i]) + " is not a whole number");
    whole[i] = *value;
  }
  const double length = parse_number(figures[6]).value_or(-1);
  if (!(length >= 0)) throw file.error(line, excerpt(figures[6]) + " is not a length");

  const RouteQuery query{{whole[2], whole[3]}, {whole[4], whole[5]}};
  return {.map = std::string(trimmed({&words[1].front(), &figures[0].front()})),
          .size = {whole[0], whole[1]},
          .query = query,
          .length = length == 0 && query.from != query.to ? infinity : length,
          .line = line.number};
}

}  // namespace

bool Scenario::agrees_with(double cost) const {
  return cost == length || std::abs(cost - length) <= tolerance;
}

std::vector<Scenario> read_scenarios(const std::filesystem::path& path) {
  const TextFile file(path);
  std::vector<Scenario> scenarios;
  Precision precision;
  for (const Line& line : file.lines()) {
    const Fields words = words_of(line.text);
    if (scenarios.empty() && lower_case(words[0]) == "version") continue;
    scenarios.push_back(parse_row(file, line, words));
    if (scenarios.back().length != infinity) precision.note(words.back());
  }
  if (scenarios.empty()) throw file_error(path, "holds no scenario");
  for (Scenario& scenario : scenarios) {
    // The published lengths took sqrt 2 to be 1.414213562.
    if (scenario.length == infinity) continue;
    scenario.tolerance = precision.unit_at(scenario.length) + 1e-9 * scenario.length;
  }
  return scenarios;
}

std::filesystem::path find_scenario_map(const std::filesystem::path& scenario_file,
                                        const Scenario& scenario) {
  if (const auto path = find_named_file(scenario_file, scenario.map)) return *path;
  throw file_error(scenario_file, scenario.line,
                   std::format("the map {} is not beside this file; name it with --map",
                               excerpt(std::filesystem::path(scenario.map).filename().string())));
}

}  // namespace wayfield::maps
