#include "sweep/analyse/summary.hpp"

#include <algorithm>
#include <limits>

#include "sweep/analyse/statistics.hpp"

namespace wayfield::sweep {
namespace {

std::vector<double> numbers_in(const std::vector<Record>& rows, std::string_view column) {
  std::vector<double> numbers;
  for (const Record& row : rows) {
    if (row.has(column)) numbers.push_back(row.number(column));
  }
  return numbers;
}

/// A case ends at its first failure, so its last row has its status.
Record summarize_case(const std::vector<Record>& samples) {
  Record row = samples.back();
  if (!is_ok(row)) return row;
  const Estimate time = estimate(numbers_in(samples, "seconds"));
  row.set("samples", time.samples);
  row.set("median_seconds", time.median);
  row.set("low_seconds", time.low);
  row.set("high_seconds", time.high);
  row.set("confidence", time.confidence);
  row.set("ns_per_item", time.median * 1e9 / std::max(row.number("items"), 1.0));
  if (row.has("cpu_seconds")) {
    row.set("cpu_seconds", estimate(numbers_in(samples, "cpu_seconds")).median);
  }
  const double peak_bytes = std::ranges::max(numbers_in(samples, "peak_bytes"));
  row.set("peak_bytes", peak_bytes);
  row.set("bytes_per_cell", peak_bytes / std::max(row.number("cells"), 1.0));
  return row;
}

double seconds_of(const Record& row) {
  return is_ok(row) ? row.number("median_seconds") : std::numeric_limits<double>::infinity();
}

/// `race` is in order of speed, so the first that fits is the best.
template <class Fits>
void add_speedup(Record& row, const std::vector<Record>& race, const std::string& over, Fits fits) {
  const auto best = std::ranges::find_if(race, fits);
  if (best == race.end() || !is_ok(*best)) return;
  row.set("speedup_vs_" + over, seconds_of(*best) / seconds_of(row));
  if (over != "self") row.set("best_" + over, best->text("algorithm"));
}

void rank(std::vector<Record>& race, const ProblemColumns& columns) {
  std::ranges::sort(race, {}, [](const Record& row) {
    return std::tuple(seconds_of(row), row.text("algorithm"), row.text("case"));
  });
  // A case that failed early has not described its input.
  Record input = race.front().only(columns.parameters);
  input.update(race.front().only({"width", "height", "cells", "items", "input_checksum"}));

  for (int place = 1; Record& row : race) {
    if (!is_ok(row)) {
      row.update(input);
      continue;
    }
    row.set("rank", place++);
    add_speedup(row, race, "self", [&](const Record& other) {
      return other.text("algorithm") == row.text("algorithm") && other.text("threads") == "1" &&
             other.only(columns.tuning) == row.only(columns.tuning);
    });
    add_speedup(row, race, "serial", [](const Record& other) {
      return other.text("role") == "variant" && other.text("interface") == "c++" &&
             other.text("threads") == "1";
    });
    // A whole process, with its files, is matched only with another.
    add_speedup(row, race, "rival", [&](const Record& other) {
      return other.text("role") == "rival" &&
             (other.text("interface") == "cli") == (row.text("interface") == "cli");
    });
  }
}

void fit_growth(std::vector<Record>& summary) {
  std::map<std::string, std::vector<std::pair<double, double>>> series;
  for (const Record& row : summary) {
    if (is_ok(row)) series[row.text("series")].emplace_back(row.number("cells"), seconds_of(row));
  }
  for (Record& row : summary) {
    const auto exponent = growth_exponent(series[row.text("series")]);
    if (exponent && is_ok(row)) row.set("growth_exponent", *exponent);
  }
}

}  // namespace

std::vector<Record> summarize(const std::vector<Record>& samples, const ProblemColumns& columns) {
  std::vector<Record> summary;
  for (const std::vector<Record>& of_input : group_by(samples, "input")) {
    std::vector<Record> race;
    for (const auto& of_case : group_by(of_input, "case")) race.push_back(summarize_case(of_case));
    rank(race, columns);
    summary.insert(summary.end(), race.begin(), race.end());
  }
  fit_growth(summary);
  return summary;
}

}  // namespace wayfield::sweep
