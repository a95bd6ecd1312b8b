#include <fmt/core.h>

#include "harness/describe.hpp"
#include "harness/modes.hpp"
#include "harness/stage.hpp"
#include "sweep/matrix.hpp"

namespace wayfield::bench {
namespace {

std::vector<sweep::Matrix> matrices_of(const std::vector<std::string>& arguments) {
  sweep::Choices options;
  std::vector<std::string>* values = nullptr;
  for (const std::string& word : arguments) {
    if (word.starts_with("--")) {
      const std::size_t equals = word.find('=');
      values = &options[word.substr(2, equals - 2)];
      if (equals != std::string::npos) values->push_back(word.substr(equals + 1));
    } else if (values == nullptr) {
      throw InputError("'" + word + "' follows no option; see --help");
    } else {
      values->push_back(word);
    }
  }

  sweep::Matrix matrix;
  for (const auto& [name, given] : options) matrix.choose(name, given);
  std::vector<std::string> problems = sweep::chosen(matrix.choices, "problem");
  matrix.choices.erase("problem");
  if (arguments.empty()) {
    for (const Problem& problem : Registered<Problem>::all()) problems.push_back(problem.name);
  }
  if (problems.empty()) return {matrix};
  std::vector<sweep::Matrix> matrices;
  for (const std::string& problem : problems) matrices.emplace_back(matrix).problem = problem;
  return matrices;
}

/// "distance/swamp:300/delta:8/delta-tiled/threads:2", with the parameters that were chosen.
std::string name_of(const Settings& settings, const sweep::ProblemInfo& problem) {
  std::string name = problem.name;
  if (settings.has("map")) name += "/" + settings.text("map");
  for (const Parameter& parameter : problem.parameters) {
    const std::string& value = settings.text(parameter.name);
    if (parameter.name == "map" || value.empty() || value == parameter.fallback) continue;
    name += fmt::format("/{}:{}", parameter.name, value);
  }
  return fmt::format("{}/{}/threads:{}", name, settings.text("algorithm"),
                     settings.text("threads"));
}

/// Returns the exit status that this case calls for.
int run_case(Stage& stage, const Settings& settings, benchmark::State& state) try {
  stage.prepare(settings);
  stage.time(state);
  const sweep::Record result = stage.judge();
  if (result.has("wrong")) {
    state.SkipWithError(("wrong: " + result.text("wrong")).c_str());
    return 1;
  }
  const sweep::Record& input = stage.prepare_job(settings);
  state.SetLabel(result.text("checksum"));
  state.counters["per_" + settings.text("item")] = {
      input.number("items"),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  state.counters["bytes_per_cell"] = result.number("peak_bytes") / input.number("cells");
  for (const auto& [name, value] : result.fields()) {
    if (name != "checksum" && name != "peak_bytes") state.counters[name] = result.number(name);
  }
  return 0;
} catch (const Declined& reason) {
  state.SkipWithError(fmt::format("declined: {}", reason.what()).c_str());
  return 0;
}

}  // namespace

int race(const std::vector<std::string>& arguments) {
  const sweep::Catalogue catalogue = describe();
  Stage stage;
  int status = 0;
  for (const sweep::Matrix& matrix : matrices_of(arguments)) {
    for (const sweep::Case& next : expand(matrix, catalogue)) {
      if (!next.entrant.built) throw InputError("this build has no " + next.entrant.name);
      const auto& problem = find_named(catalogue.problems, "problem", matrix.problem);
      register_case(name_of(next.settings, problem), [&, next](benchmark::State& state) {
        status |= run_case(stage, next.settings, state);
      })->Unit(benchmark::kMillisecond);
    }
  }
  benchmark::AddCustomContext("wayfield_build_type", catalogue.build.build_type);
  benchmark::AddCustomContext("instruction_set", catalogue.instruction_set);
  return benchmark::RunSpecifiedBenchmarks() == 0 ? 2 : status;
}

}  // namespace wayfield::bench
