#include "sweep/reproduce.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/interrupt.hpp"

namespace wayfield::cli {
namespace {

struct Arguments {
  std::string original;
  std::string folder;
  bool checksums_only = false;
};

Action declare(CLI::App& command) {
  const auto arguments = std::make_shared<Arguments>();
  command.add_option("DIR", arguments->original, "A finished sweep; it is left as it is")
      ->required();
  command.add_option("-o,--output", arguments->folder, "Keep the new results in this folder");
  command.add_flag("--checksums-only", arguments->checksums_only,
                   "Take one short sample of each case, and compare only the answers");
  return [arguments] {
    const sweep::Comparison comparison =
        sweep::reproduce(arguments->original, arguments->checksums_only,
                         {.folder = arguments->folder, .stop = interrupt_token()});
    fmt::print("{}", comparison.text);
    return comparison.agrees ? Exit::done : Exit::negative;
  };
}

const Command command{
    {130, "reproduce", "Run a sweep again, and demand the same checksums", declare}};

}  // namespace
}  // namespace wayfield::cli
