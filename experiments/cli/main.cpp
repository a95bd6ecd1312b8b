#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/command.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

Exit run(int argc, char** argv) {
  CLI::App program("Exact, parallel shortest paths, lines and sight on grids.", "wayfield");
  program.set_version_flag("--version", "wayfield " WAYFIELD_VERSION);
  program.require_subcommand(1);

  std::ranges::sort(Command::all(), {}, &Command::Row::position);
  std::map<const CLI::App*, Action> actions;
  for (const Command::Row& row : Command::all()) {
    CLI::App* options = program.add_subcommand(row.name, row.summary);
    actions[options] = row.declare(*options);
  }

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? Exit::done : Exit::bad_input;
  }
  return actions.at(program.get_subcommands().front())();
}

}  // namespace
}  // namespace wayfield::cli

int main(int argc, char** argv) {
  using wayfield::cli::Exit;
  try {
    return static_cast<int>(wayfield::cli::run(argc, argv));
  } catch (const wayfield::Stopped&) {
    fmt::print(stderr, "wayfield: interrupted\n");
    return static_cast<int>(Exit::interrupted);
  } catch (const std::exception& error) {
    fmt::print(stderr, "wayfield: {}\n", error.what());
    return static_cast<int>(Exit::bad_input);
  }
}
