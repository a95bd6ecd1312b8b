#include "harness/describe.hpp"

#include <fmt/format.h>
#include <hwy/targets.h>

#include <algorithm>
#include <sstream>

#include "build_facts.hpp"
#include "harness/map_input.hpp"

namespace wayfield::bench {
namespace {

std::vector<std::string> items_of(const char* list) {
  std::vector<std::string> items;
  std::istringstream stream(list);
  for (std::string item; std::getline(stream, item, ';');) items.push_back(item);
  return items;
}

sweep::ProblemInfo describe(const Problem& problem) {
  sweep::ProblemInfo info{problem.name, problem.item, problem.parameters, problem.metrics, {}};
  for (const Variant& variant : problem.variants()) {
    info.entrants.push_back(
        {std::string(variant.name), std::string(variant.summary), variant.parallel});
  }
  for (const Rival& rival : Registered<Rival>::all()) {
    if (rival.problem != problem.name) continue;
    info.entrants.push_back({.name = rival.name, .summary = rival.summary, .rival = true});
  }
  return info;
}

void print_option(const Parameter& parameter) {
  fmt::print("  --{:<12} {}{}\n", parameter.name, parameter.summary,
             parameter.fallback.empty() ? "" : " [" + parameter.fallback + "]");
}

}  // namespace

sweep::Catalogue describe() {
  sweep::Catalogue catalogue{
      .problems = {},
      .missing_libraries = items_of(facts::missing_libraries),
      .build =
          {facts::version, wayfield_commit(), facts::compiler, facts::flags, facts::build_type, {}},
      .instruction_set = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front())};
  for (const std::string& library : items_of(facts::libraries)) {
    const std::size_t space = library.find(' ');
    catalogue.build.libraries[library.substr(0, space)] = library.substr(space + 1);
  }
  for (const Problem& problem : Registered<Problem>::all()) {
    catalogue.problems.push_back(describe(problem));
  }
  return catalogue;
}

void print_help() {
  fmt::print(
      "Times every combination of the values given, and checks each answer.\n"
      "Usage: wayfield-bench [--OPTION VALUE...]... [--benchmark_FLAG=VALUE]...\n"
      "       wayfield-bench --map swamp maze --size 3000 --algorithm auto boost --threads 1 2\n\n"
      "  --problem      One of those below [distance; with no options, all of them]\n"
      "  --algorithm    Variants and rivals [all]\n"
      "  --except       Algorithms to leave out\n"
      "  --threads      Counts, max or scaling [1 max]\n"
      "  --size         N or WxH, for maps written without one\n"
      "\nOn a map:\n");
  const std::vector<Parameter> of_maps = map_parameters();
  std::ranges::for_each(of_maps, print_option);
  for (const sweep::ProblemInfo& problem : describe().problems) {
    std::vector<std::string> names;
    names.reserve(problem.entrants.size());
    for (const sweep::Entrant& entrant : problem.entrants) names.push_back(entrant.name);
    fmt::print("\n{}: {}\n", problem.name, fmt::join(names, ", "));
    for (const Parameter& parameter : problem.parameters) {
      if (std::ranges::count(of_maps, parameter.name, &Parameter::name) == 0) {
        print_option(parameter);
      }
    }
  }
  fmt::print(
      "\nGoogle Benchmark's flags apply, such as --benchmark_repetitions=5,\n"
      "--benchmark_min_time=0.1, --benchmark_filter=REGEX and --benchmark_format=json.\n");
}

}  // namespace wayfield::bench
