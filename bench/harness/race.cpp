#include <format>

#include "harness/modes.hpp"
#include "harness/stage.hpp"

namespace wayfield::bench {
namespace {

/// "distance/swamp:300/delta:8/delta-tiled/threads:2", with the parameters that were chosen.
std::string name_of(const Settings& settings, const sweep::ProblemInfo& problem) {
  std::string name = problem.name;
  if (settings.has("map")) name += "/" + settings.text("map");
  for (const Parameter& parameter : problem.parameters) {
    const std::string& value = settings.text(parameter.name);
    if (parameter.name == "map" || value.empty() || value == parameter.fallback) continue;
    name += std::format("/{}:{}", parameter.name, value);
  }
  return std::format("{}/{}/threads:{}", name, settings.text("algorithm"),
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
  state.SkipWithError(std::format("declined: {}", reason.what()).c_str());
  return 0;
}

}  // namespace

int race(const std::vector<sweep::Matrix>& matrices, const sweep::Catalogue& catalogue) {
  Stage stage;
  int status = 0;
  for (const sweep::Matrix& matrix : matrices) {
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
