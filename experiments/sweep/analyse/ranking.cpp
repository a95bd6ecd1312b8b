#include "sweep/analyse/ranking.hpp"

#include <algorithm>
#include <format>

#include "sweep/analyse/labels.hpp"
#include "sweep/analyse/summary.hpp"

namespace wayfield::sweep {
namespace {

std::string figure(const Record& row, std::string_view column, std::string_view unit = "") {
  if (!row.has(column)) return "";
  const double value = row.number(column);
  if (value < 0.1) return std::format("{:.2g}{}", value, unit);
  return std::format("{:.{}f}{}", value, value >= 100 ? 0 : value >= 10 ? 1 : 2, unit);
}

std::string table_of(const std::vector<Record>& race, const ProblemColumns& columns) {
  std::size_t width = 0;
  for (const Record& row : race) width = std::max(width, entrant_label(row, columns).size());
  const auto line = [&](const auto& rank, const auto& label, const auto&... figures) {
    std::string text = std::format("{:>4}  {:<{}} {:>9}  {:<20} {:>10} {:>9} {:>9} {:>7}", rank,
                                   label, std::max(width, 9UZ), figures...);
    return text.erase(text.find_last_not_of(' ') + 1) + "\n";
  };

  std::string text = "\n" + input_label(race.front(), columns) + "\n";
  text += line("", "algorithm", "median", "interval", "ns/" + race.front().text("item"),
               "vs serial", "vs rival", "growth");
  for (const Record& row : race) {
    const std::string label = entrant_label(row, columns);
    if (!is_ok(row)) {
      text += std::format("      {:<{}} {:>9}: {}\n", label, width, row.text("status"),
                          row.text("note"));
      continue;
    }
    text += line(row.text("rank"), label, duration_label(row.number("median_seconds")),
                 duration_label(row.number("low_seconds")) + " to " +
                     duration_label(row.number("high_seconds")),
                 figure(row, "ns_per_item"), figure(row, "speedup_vs_serial", "x"),
                 figure(row, "speedup_vs_rival", "x"), figure(row, "growth_exponent"));
  }
  return text;
}

}  // namespace

std::string ranked_tables(const Results& results) {
  std::map<std::string, double> largest;
  for (const Record& row : results.summary) {
    largest[row.text("series")] = std::max(largest[row.text("series")], cells_of(row));
  }
  const auto worth_showing = [&](const Record& row) {
    return has_failed(row) || cells_of(row) == largest[row.text("series")];
  };

  std::string text;
  for (const std::vector<Record>& race : group_by(results.summary, "input")) {
    if (std::ranges::any_of(race, worth_showing)) text += table_of(race, results.environment);
  }
  return text;
}

}  // namespace wayfield::sweep
