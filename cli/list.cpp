#include <print>

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "maps/generate/generators.hpp"
#include "wayfield/distance.hpp"
#include "wayfield/lines.hpp"
#include "wayfield/route.hpp"
#include "wayfield/sight.hpp"

namespace wayfield::cli {
namespace {

using Catalogue = std::pair<const char*, std::span<const Variant>>;

std::vector<Catalogue> catalogues() {
  return {{"distance", distance_variants()},
          {"route", route_variants()},
          {"line", line_variants()},
          {"sight", sight_variants()}};
}

void list_as_json() {
  Json all;
  for (const auto& [problem, variants] : catalogues()) {
    for (const Variant& variant : variants) {
      all[problem].push_back(
          {{"name", variant.name}, {"summary", variant.summary}, {"parallel", variant.parallel}});
    }
  }
  for (const auto& [name, summary, keys] : maps::generators()) {
    all["generators"].push_back({{"name", name}, {"summary", summary}, {"keys", keys}});
  }
  print_json(all);
}

void list_as_text() {
  for (const auto& [problem, variants] : catalogues()) {
    std::println("{} algorithms", problem);
    for (const Variant& variant : variants) {
      std::println("  {:16} {}{}", variant.name, variant.summary,
                   variant.parallel ? " (parallel)" : "");
    }
    std::println("");
  }
  std::println("generated maps, written name:SIZE[,key=value...]");
  for (const auto& [name, summary, keys] : maps::generators()) {
    std::println("  {:16} {}{}", name, summary, keys.empty() ? "" : std::format(" ({})", keys));
  }
}

void declare(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "Print one JSON object");
}

Exit run(bool& json) {
  json ? list_as_json() : list_as_text();
  return Exit::done;
}

const Command command(10, "list", "List the algorithms and the generated maps", declare, run);

}  // namespace
}  // namespace wayfield::cli
