#include "sweep/plan/matrix.hpp"

#include <algorithm>
#include <format>
#include <set>

#include "maps/inspect/checksum.hpp"
#include "sweep/plan/entrants.hpp"
#include "sweep/plan/map_choices.hpp"

namespace wayfield::sweep {
namespace {

bool has_parameter(const ProblemInfo& problem, std::string_view name) {
  return std::ranges::contains(problem.parameters, name, &Parameter::name);
}

void check_keys(const Matrix& matrix, const ProblemInfo& problem) {
  std::vector<std::string_view> known{
      "problem",     "name",           "maps",         "sizes",          "seeds",
      "keys",        "rules",          "algorithms",   "except",         "threads",
      "repetitions", "sample_seconds", "case_seconds", "timeout_seconds"};
  const std::vector<std::string_view> of_specs{"title",    "description", "order_seed", "memory_gb",
                                               "pictures", "matrix",      "contestants"};
  known.insert(known.end(), of_specs.begin(), of_specs.end());
  for (const Parameter& parameter : problem.parameters) known.emplace_back(parameter.name);
  const std::set<std::string_view> of_maps{"size", "seed"};
  for (const auto& [key, values] : matrix.choices) {
    if (key == "algorithm" || key == "except" || key == "threads") continue;
    if (has_parameter(problem, key) || (of_maps.contains(key) && has_parameter(problem, "map"))) {
      continue;
    }
    if (key == "map" || of_maps.contains(key)) {
      throw InputError("the problem '" + problem.name + "' takes no " + key + "s");
    }
    if (std::ranges::contains(of_specs, key)) {
      throw InputError(key + " belongs at the top of a spec, before any table");
    }
    throw unknown_name("key", key, known);
  }
  for (const Record& rule : matrix.rules) {
    for (const auto& [key, value] : rule.fields()) {
      if (!find_named(problem.parameters, "key", key).tunes.empty()) {
        throw InputError(key + " tunes an algorithm, so it cannot stand in a rule");
      }
    }
  }
}

/// A value must be of the same kind as the parameter's fallback.
void check_kinds(const Record& settings, const ProblemInfo& problem) {
  for (const auto& [name, fallback, summary, tunes] : problem.parameters) {
    if (!settings.has(name) || name == "size") continue;
    if (as_number(fallback)) static_cast<void>(settings.number(name));
    if (fallback == "true" || fallback == "false") static_cast<void>(settings.flag(name));
  }
}

void multiply_by(std::vector<Record>& records, const Parameter& parameter, const Matrix& matrix) {
  for (Record& record : records) record.set(parameter.name, parameter.fallback);
  multiply(records, parameter.name, chosen(matrix.choices, parameter.name));
}

std::vector<Record> inputs_of(const Matrix& matrix, const ProblemInfo& problem) {
  std::vector<Record> inputs{
      {{"problem", problem.name}, {"matrix", matrix.name.empty() ? problem.name : matrix.name}}};
  for (const Parameter& parameter : problem.parameters) {
    if (parameter.tunes.empty()) multiply_by(inputs, parameter, matrix);
  }
  if (!matrix.rules.empty()) {
    for (const Record& input : std::exchange(inputs, {})) {
      for (const Record& rule : matrix.rules) inputs.emplace_back(input).update(rule);
    }
  }
  if (has_parameter(problem, "map")) {
    return complete_maps(std::move(inputs), matrix, has_parameter(problem, "seed"));
  }
  for (Record& input : inputs) {
    if (input.has("size")) input.update(size_columns(input.text("size")));
  }
  return inputs;
}

/// Without making them. Repeats count, as do sizes and keys that a map has no use for.
double count_inputs(const Matrix& matrix, const ProblemInfo& problem) {
  const auto count = [](const auto& list) {
    return static_cast<double>(std::max<std::size_t>(list.size(), 1));
  };
  double inputs = count(matrix.rules);
  for (const auto& [key, values] : matrix.keys) inputs *= count(values);
  for (const Parameter& parameter : problem.parameters) {
    if (parameter.tunes.empty()) inputs *= count(chosen(matrix.choices, parameter.name));
  }
  for (const char* key : {"size", "seed"}) {
    if (!has_parameter(problem, key)) inputs *= count(chosen(matrix.choices, key));
  }
  return inputs;
}

std::string identify(Record settings, const std::vector<std::string>& ignored = {}) {
  for (const std::string& name : ignored) settings.set(name, "");
  std::string text;
  for (const auto& [name, value] : settings.fields()) (text += name).append("=" + value + "\n");
  return maps::checksum(text.data(), text.size()).substr(0, 12);
}

}  // namespace

bool has_plural(std::string_view key) {
  return key == "map" || key == "size" || key == "seed" || key == "algorithm";
}

void Matrix::choose(const std::string& key, std::vector<std::string> values) {
  if (values.empty()) throw InputError(key + " needs at least one value");
  const std::string stem = key.substr(0, key.size() - 1);
  choices[key.ends_with('s') && has_plural(stem) ? stem : key] = std::move(values);
}

std::vector<std::string> chosen(const Choices& choices, std::string_view key) {
  const auto found = choices.find(key);
  return found == choices.end() ? std::vector<std::string>{} : found->second;
}

void check_case_count(double cases) {
  constexpr int most_cases = 100'000;
  if (cases <= most_cases) return;
  throw InputError(
      std::format("a spec may have at most {} cases, and its lists multiply to {:.0f} or more",
                  most_cases, cases));
}

void multiply(std::vector<Record>& records, const std::string& name,
              const std::vector<std::string>& values) {
  if (values.empty()) return;
  check_case_count(static_cast<double>(records.size() * values.size()));
  for (const Record& record : std::exchange(records, {})) {
    for (const std::string& value : values) records.emplace_back(record).set(name, value);
  }
}

std::vector<Case> expand(const Matrix& matrix, const Catalogue& catalogue,
                         const std::vector<Entrant>& outside) {
  const ProblemInfo& problem = find_named(catalogue.problems, "problem", matrix.problem);
  check_keys(matrix, problem);

  std::vector<Case> contenders;
  for (const Entrant& entrant : chosen_entrants(matrix, problem, catalogue, outside)) {
    std::vector<Record> tunings{{{"algorithm", entrant.name}, {"threads", "1"}}};
    const std::vector<std::string> threads = thread_counts(matrix);
    if (entrant.parallel) multiply(tunings, "threads", threads);
    for (const Parameter& parameter : problem.parameters) {
      if (std::ranges::contains(parameter.tunes, entrant.name)) {
        multiply_by(tunings, parameter, matrix);
      }
    }
    for (const Record& tuning : tunings) contenders.push_back({tuning, entrant});
    check_case_count(count_inputs(matrix, problem) * static_cast<double>(contenders.size()));
  }

  std::vector<Case> cases;
  std::set<std::string> seen;
  for (const Record& input : inputs_of(matrix, problem)) {
    for (Case next : contenders) {
      Record& settings = next.settings;
      settings.update(input);
      check_kinds(settings, problem);
      settings.update({{"case", identify(settings)},
                       {"input", identify(input)},
                       {"series", identify(settings, {"map", "size", "width", "height", "cells"})},
                       {"item", problem.item},
                       {"role", next.entrant.rival ? "rival" : "variant"},
                       {"interface", next.entrant.interface}});
      if (seen.insert(settings.text("case")).second) cases.push_back(std::move(next));
    }
  }
  return cases;
}

}  // namespace wayfield::sweep
