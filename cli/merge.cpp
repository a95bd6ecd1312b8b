#include "sweep/merge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/command.hpp"
#include "sweep/ranking.hpp"
#include "sweep/summary.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  std::vector<std::string> shards;
  std::string folder;
};

Action declare(CLI::App& command) {
  const auto arguments = std::make_shared<Arguments>();
  command.add_option("SHARD", arguments->shards, "The folders of all the shards")->required();
  command.add_option("-o,--output", arguments->folder, "The folder for the whole")->required();
  return [arguments] {
    const sweep::Results results = sweep::merge_shards(
        {arguments->shards.begin(), arguments->shards.end()}, arguments->folder);
    fmt::print("{}", ranked_tables(results));
    return std::ranges::any_of(results.summary, sweep::has_failed) ? Exit::negative : Exit::done;
  };
}

const Command command{{140, "merge", "Join the shards of a sweep", declare}};

}  // namespace
}  // namespace wayfield::cli
