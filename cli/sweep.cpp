#include <algorithm>
#include <print>

#include "cli/command.hpp"
#include "cli/interrupt.hpp"
#include "maps/system/remark.hpp"
#include "sweep/analyse/labels.hpp"
#include "sweep/analyse/ranking.hpp"
#include "sweep/analyse/summary.hpp"
#include "sweep/host/installation.hpp"
#include "sweep/run/run.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  std::string spec;
  std::string folder;
  std::string shard = "1/1";
  bool dry_run = false;
};

void list_cases(const sweep::Plan& plan, sweep::Shard shard) {
  const std::vector<sweep::Race> races = races_of(plan, shard);
  std::size_t cases = 0;
  for (const sweep::Race& race : races) {
    cases += race.size();
    for (const sweep::PlannedCase& next : race) {
      std::println("{}: {}", input_label(next.settings, plan.columns),
                   entrant_label(next.settings, plan.columns));
    }
  }
  maps::remark("{} cases on {} inputs", cases, races.size());
}

Exit run(Arguments& arguments) {
  const sweep::Shard shard = sweep::parse_shard(arguments.shard);
  const sweep::Plan plan = sweep::make_plan(sweep::find_spec(arguments.spec));
  if (arguments.dry_run) {
    list_cases(plan, shard);
    return Exit::done;
  }
  if (arguments.folder.empty()) throw InputError("give the folder for the results with -o");
  const sweep::Results results =
      run_sweep(plan, {.folder = arguments.folder, .shard = shard, .stop = interrupt_token()});
  std::print("{}", ranked_tables(results));
  return std::ranges::any_of(results.summary, sweep::has_failed) ? Exit::negative : Exit::done;
}

void declare(CLI::App& command, Arguments& arguments) {
  command.add_option("SPEC", arguments.spec, "A TOML file, or the name of a shipped spec: quick")
      ->required();
  command.add_option("-o,--output", arguments.folder,
                     "The folder for the results; an unfinished sweep in it goes on");
  command.add_option("--shard", arguments.shard, "K/N: run only the Kth of N parts");
  command.add_flag("--dry-run", arguments.dry_run, "List the cases, and run none");
}

const Command command(100, "sweep", "Time every case of a spec, and rank the results", declare,
                      run);

}  // namespace
}  // namespace wayfield::cli
