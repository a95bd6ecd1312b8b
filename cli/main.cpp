#include <algorithm>
#include <csignal>
#include <map>
#include <print>

#include "cli/command.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

Exit run(int argc, char** argv) {
  CLI::App program("Exact, parallel shortest paths, lines and sight on grids.", "wayfield");
  program.set_version_flag("--version", "wayfield " WAYFIELD_VERSION);
  program.require_subcommand(1);

  std::ranges::sort(Command::all(), {}, &Command::Row::position);
  std::map<const CLI::App*, std::function<Exit()>> actions;
  std::vector<std::string_view> names;
  for (const Command::Row& row : Command::all()) {
    CLI::App* options = program.add_subcommand(row.name, row.summary);
    actions[options] = row.declare(*options);
    names.emplace_back(row.name);
  }

  if (argc == 1) {
    std::print(stderr, "{}", program.help());
    return Exit::bad_input;
  }
  if (argv[1][0] != '-' && !std::ranges::contains(names, argv[1])) {
    throw unknown_name("command", argv[1], names);
  }
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? Exit::done : Exit::bad_input;
  }
  const Exit status = actions.at(program.get_subcommands().front())();
  if (std::fflush(stdout) != 0) throw InputError("standard output cannot be written");
  return status;
}

}  // namespace
}  // namespace wayfield::cli

int main(int argc, char** argv) {
  using wayfield::cli::Exit;
  // Past `ulimit -f`, a write should fail and be cleaned up, like one on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(wayfield::cli::run(argc, argv));
  } catch (const wayfield::Stopped&) {
    std::println(stderr, "wayfield: interrupted");
    return static_cast<int>(Exit::interrupted);
  } catch (const std::bad_alloc&) {
    std::println(stderr, "wayfield: there is not enough memory for this job");
    return static_cast<int>(Exit::bad_input);
  } catch (const std::exception& error) {
    std::println(stderr, "wayfield: {}", error.what());
    return static_cast<int>(Exit::bad_input);
  }
}
