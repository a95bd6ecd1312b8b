#include "sweep/run/merge.hpp"

#include <algorithm>
#include <print>

#include "cli/command.hpp"
#include "cli/interrupt.hpp"
#include "sweep/analyse/ranking.hpp"
#include "sweep/analyse/summary.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  std::vector<std::string> shards;
  std::string folder;
};

Exit run(Arguments& arguments) {
  interrupt_token();
  const sweep::Results results =
      sweep::merge_shards({arguments.shards.begin(), arguments.shards.end()}, arguments.folder);
  std::print("{}", ranked_tables(results));
  return std::ranges::any_of(results.summary, sweep::has_failed) ? Exit::negative : Exit::done;
}

void declare(CLI::App& command, Arguments& arguments) {
  command.add_option("SHARD", arguments.shards, "The folders of all the shards")->required();
  command.add_option("-o,--output", arguments.folder, "The folder for the whole")->required();
}

const Command command(140, "merge", "Join the shards of a sweep", declare, run);

}  // namespace
}  // namespace wayfield::cli
