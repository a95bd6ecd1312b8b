#include <benchmark/benchmark.h>

#include <CLI/CLI.hpp>
#include <print>
#include <ranges>

#include "harness/describe.hpp"
#include "harness/map_input.hpp"
#include "harness/modes.hpp"
#include "sweep/records/json.hpp"

namespace wayfield::bench {
namespace {

constexpr const char* usage =
    "Times every combination of the values given, and checks each answer. For instance:\n"
    "  wayfield-bench --map swamp maze --size 3000 --algorithm auto boost --threads 1 2";

/// Makes an option of each key of a matrix, and describes the problems below them.
void declare_keys(CLI::App& program, const sweep::Catalogue& catalogue, sweep::Matrix& matrix) {
  const auto add = [&](const Parameter& key, const std::string& group) {
    if (program.get_option_no_throw("--" + key.name) != nullptr) return;
    const auto choose = [&matrix, key](const auto& values) { matrix.choose(key.name, values); };
    const std::string plural = sweep::has_plural(key.name) ? ",--" + key.name + "s" : "";
    program
        .add_option_function<std::vector<std::string>>("--" + key.name + plural, choose,
                                                       key.summary)
        ->type_name("")
        ->group(group);
  };
  for (const Parameter& key : std::vector<Parameter>{
           {"problem", "", "One of those below [distance; with no options, all of them]"},
           {"algorithm", "", "Variants and rivals [all]"},
           {"except", "", "Algorithms to leave out"},
           {"threads", "", "Counts, max or scaling [1 max]"},
           {"size", "", "N or WxH, for maps written without one"}}) {
    add(key, "Options");
  }
  const std::vector<Parameter> of_maps = map_parameters();
  for (const Parameter& key : of_maps) add(key, "On a map");

  std::string problems;
  for (const sweep::ProblemInfo& problem : catalogue.problems) {
    problems += std::format("{}: {:n:s}\n", problem.name,
                            std::views::transform(problem.entrants, &sweep::Entrant::name));
    for (const Parameter& key : problem.parameters) {
      if (std::ranges::contains(of_maps, key.name, &Parameter::name)) continue;
      add(key, "");
      problems += std::format("  --{:<12} {}{}\n", key.name, key.summary,
                              key.fallback.empty() ? "" : " [" + key.fallback + "]");
    }
    problems += '\n';
  }
  program.footer(problems +
                 "Google Benchmark's flags apply, such as --benchmark_repetitions=5,\n"
                 "--benchmark_min_time=0.1, --benchmark_filter=REGEX and --benchmark_format=json.");
}

int run(int argc, char** argv) {
  const sweep::Catalogue catalogue = describe();
  CLI::App program(usage, "wayfield-bench");
  sweep::Matrix matrix;
  declare_keys(program, catalogue, matrix);
  // What a sweep asks for.
  const CLI::Option* describing = program.add_flag("--describe")->group("");
  const CLI::Option* serving = program.add_option("--serve")->group("");
  const CLI::Option* refereeing = program.add_option("--referee")->group("");

  try {
    // Google Benchmark takes its own flags out, and --help too.
    benchmark::Initialize(&argc, argv, [] { throw CLI::CallForHelp(); });
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  }
  if (*describing) {
    std::println("{}", sweep::json_text(catalogue));
  } else if (*serving) {
    serve(sweep::parse_record(serving->as<std::string>()));
  } else if (*refereeing) {
    referee(sweep::parse_record(refereeing->as<std::string>()));
  } else {
    std::vector<sweep::Matrix> matrices;
    std::vector<std::string> problems = sweep::chosen(matrix.choices, "problem");
    if (argc == 1)
      problems.assign_range(std::views::transform(catalogue.problems, &sweep::ProblemInfo::name));
    if (problems.empty()) problems = {matrix.problem};
    matrix.choices.erase("problem");
    for (const std::string& problem : problems) matrices.emplace_back(matrix).problem = problem;
    return race(matrices, catalogue);
  }
  return 0;
}

}  // namespace
}  // namespace wayfield::bench

int main(int argc, char** argv) {
  try {
    return wayfield::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::println(stderr, "wayfield-bench: {}", error.what());
    return 2;
  }
}
