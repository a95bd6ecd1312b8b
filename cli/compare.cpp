#include "sweep/compare.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"

namespace wayfield::cli {
namespace {

Action declare(CLI::App& command) {
  const auto folders = std::make_shared<std::pair<std::string, std::string>>();
  command.add_option("BEFORE", folders->first, "A sweep's folder")->required();
  command.add_option("AFTER", folders->second, "The sweep to judge against it")->required();
  return [folders] {
    const sweep::Comparison comparison =
        compare_times(sweep::read_results(folders->first), sweep::read_results(folders->second));
    fmt::print("{}", comparison.text);
    return comparison.agrees ? Exit::done : Exit::negative;
  };
}

const Command command{
    {120, "compare", "Say faster, slower or inconclusive for each case of two sweeps", declare}};

}  // namespace
}  // namespace wayfield::cli
