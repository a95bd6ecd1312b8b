#include "sweep/analyse/labels.hpp"

#include <array>
#include <format>

namespace wayfield::sweep {

std::string input_label(const Record& row, const ProblemColumns& columns) {
  std::string label = row.text("problem") + " ";
  if (row.text("matrix") != row.text("problem")) label.insert(0, row.text("matrix") + ": ");
  label += row.has("map") ? row.text("map") : row.text("width") + "x" + row.text("height");
  for (const std::string& name : columns.parameters) {
    if (row.has(name)) label += std::format(" {}={}", name, row.text(name));
  }
  return label;
}

std::string entrant_label(const Record& row, const ProblemColumns& columns) {
  std::string label = row.text("algorithm");
  for (const std::string& name : columns.tuning) {
    if (row.has(name) && row.text(name) != "0")
      label += std::format(" {}={}", name, row.text(name));
  }
  if (row.text("threads") != "1") label += ", " + row.text("threads") + " threads";
  return row.text("oversubscribed") == "true" ? label + " (oversubscribed)" : label;
}

std::string duration_label(double seconds) {
  if (seconds >= 120) return std::format("{:.0f} min", seconds / 60);
  constexpr std::array units{"s", "ms", "us", "ns"};
  std::size_t unit = 0;
  for (; seconds < 0.9995 && unit + 1 < units.size(); ++unit) seconds *= 1000;
  return std::format("{:.3g} {}", seconds, units[unit]);
}

}  // namespace wayfield::sweep
