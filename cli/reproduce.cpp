#include "sweep/run/reproduce.hpp"

#include <print>

#include "cli/command.hpp"
#include "cli/interrupt.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  std::string original;
  std::string folder;
  sweep::ReproduceOptions options;
};

Exit run(Arguments& arguments) {
  const sweep::Comparison comparison =
      sweep::reproduce(arguments.original, arguments.options,
                       {.folder = arguments.folder, .stop = interrupt_token()});
  std::print("{}", comparison.text);
  return comparison.agrees ? Exit::done : Exit::negative;
}

void declare(CLI::App& command, Arguments& arguments) {
  command.add_option("DIR", arguments.original, "A finished sweep; it is left as it is")
      ->required();
  command.add_option("-o,--output", arguments.folder, "Keep the new results in this folder");
  command.add_flag("--checksums-only", arguments.options.checksums_only,
                   "Take one short sample of each case, and compare only the answers");
  command.add_flag("--run-commands", arguments.options.run_commands,
                   "Run the commands that the folder's spec defines");
  command.add_flag("--allow-skipped", arguments.options.allow_skipped,
                   "Pass even if some answers cannot be checked here");
}

const Command command(130, "reproduce", "Run a sweep again, and demand the same checksums", declare,
                      run);

}  // namespace
}  // namespace wayfield::cli
