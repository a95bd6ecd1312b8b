#include "harness/describe.hpp"

#include <hwy/targets.h>

#include <ranges>

#include "build_facts.hpp"
#include "harness/problem.hpp"
#include "maps/text/words.hpp"

namespace wayfield::bench {
namespace {

std::vector<std::string> items_of(const char* list) {
  return std::ranges::to<std::vector<std::string>>(maps::words_of(list, ";"));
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

}  // namespace wayfield::bench
