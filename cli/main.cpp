#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <map>

#include "cli/command.hpp"
#include "maps/system/remark.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

/// The first file that is opened would otherwise take a closed stream's place, and get its text.
void plug_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", stream == STDERR_FILENO ? O_WRONLY : O_RDONLY);
  }
}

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
    std::fputs(program.help().c_str(), stderr);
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
  namespace maps = wayfield::maps;
  wayfield::cli::plug_closed_streams();
  // Past `ulimit -f`, a write should fail and be cleaned up, like one on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(wayfield::cli::run(argc, argv));
  } catch (const wayfield::Stopped&) {
    maps::remark("wayfield: interrupted");
    return static_cast<int>(Exit::interrupted);
  } catch (const wayfield::NegativeCost& error) {
    maps::remark(
        "wayfield: {}; give --wall {} if it blocks, or price classes with --costs TABLE.csv",
        error.what(), error.value());
    return static_cast<int>(Exit::bad_input);
  } catch (const std::bad_alloc&) {
    maps::remark("wayfield: there is not enough memory for this job");
    return static_cast<int>(Exit::bad_input);
  } catch (const std::exception& error) {
    maps::remark("wayfield: {}", error.what());
    return static_cast<int>(Exit::bad_input);
  }
}
