#include "sweep/plan/plan.hpp"

#include <algorithm>
#include <format>
#include <set>

#include "maps/text/words.hpp"
#include "sweep/host/child.hpp"
#include "sweep/host/installation.hpp"
#include "sweep/plan/case_map.hpp"
#include "sweep/records/json.hpp"

namespace wayfield::sweep {
namespace {

constexpr int most_shards = 999'999;

void add_columns(const ProblemInfo& problem, ProblemColumns& columns) {
  const auto add = [](std::vector<std::string>& names, const std::string& name) {
    if (!std::ranges::contains(names, name)) names.push_back(name);
  };
  for (const Parameter& parameter : problem.parameters) {
    if (parameter.name == "map" || parameter.name == "size") continue;
    add(parameter.tunes.empty() ? columns.parameters : columns.tuning, parameter.name);
  }
  for (const std::string& metric : problem.metrics) add(columns.metrics, metric);
}

}  // namespace

Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  const Shard shard{maps::parse_number<int>(text.substr(0, slash)).value_or(0),
                    maps::parse_number<int>(text.substr(slash + 1)).value_or(0)};
  if (to_string(shard) != text || shard.number < 1 || shard.number > shard.count ||
      shard.count > most_shards) {
    throw InputError("a shard is written K/N, with K from 1 to N, not '" + text + "'");
  }
  return shard;
}

std::string to_string(Shard shard) { return std::format("{}/{}", shard.number, shard.count); }

Plan make_plan(Spec spec, Catalogue catalogue) {
  Plan plan{std::move(spec), std::move(catalogue), {}, {}};
  std::map<std::string, std::size_t> race_of_input;
  std::map<std::string, std::size_t> place_of_matrix;
  std::set<std::string> seen;
  int cases = 0;
  for (const auto& [matrix, pace] : plan.spec.matrices) {
    for (const Case& next : expand(matrix, plan.catalogue, plan.spec.contestants)) {
      check_case_count(++cases);
      if (!seen.insert(next.settings.text("case")).second) continue;
      static_cast<void>(map_settings(next.settings));
      place_of_matrix.try_emplace(next.settings.text("matrix"), place_of_matrix.size());
      const auto [race, is_new] =
          race_of_input.try_emplace(next.settings.text("input"), plan.races.size());
      if (is_new) plan.races.emplace_back();
      plan.races[race->second].push_back({next, pace});
    }
    add_columns(find_named(plan.catalogue.problems, "problem", matrix.problem), plan.columns);
  }
  std::ranges::stable_sort(plan.races, {}, [&](const Race& race) {
    const Record& input = race.front().settings;
    return std::pair(place_of_matrix.at(input.text("matrix")), cells_of(input));
  });
  return plan;
}

Plan make_plan(const std::filesystem::path& spec_file) {
  export_installation();
  Spec spec = read_spec(spec_file);
  Catalogue catalogue = parse_catalogue(Child({bench_program(), "--describe"}, ".").ask("", {}));
  try {
    return make_plan(std::move(spec), std::move(catalogue));
  } catch (const InputError& error) {
    throw InputError(spec_file.string() + ": " + error.what());
  }
}

std::vector<Race> races_of(const Plan& plan, Shard shard) {
  std::vector<Race> races;
  for (std::size_t race = shard.number - 1; race < plan.races.size(); race += shard.count) {
    races.push_back(plan.races[race]);
  }
  return races;
}

}  // namespace wayfield::sweep
