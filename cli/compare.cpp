#include "sweep/analyse/compare.hpp"

#include <print>

#include "cli/command.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  std::string before;
  std::string after;
};

Exit run(Arguments& arguments) {
  const sweep::Comparison comparison =
      compare_times(sweep::read_results(arguments.before), sweep::read_results(arguments.after));
  std::print("{}", comparison.text);
  return comparison.agrees ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, Arguments& arguments) {
  command.add_option("BEFORE", arguments.before, "A sweep's folder")->required();
  command.add_option("AFTER", arguments.after, "The sweep to judge against it")->required();
}

const Command command(120, "compare",
                      "Say faster, slower or inconclusive for each case of two sweeps", declare,
                      run);

}  // namespace
}  // namespace wayfield::cli
