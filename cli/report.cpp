#include <unistd.h>

#include <cstring>

#include "cli/command.hpp"
#include "sweep/host/installation.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

Exit become_report_script(CLI::App*& command) {
  std::vector<std::string> words = command->remaining();
  sweep::export_installation();
  words.insert(words.begin(), {sweep::expand_variables("${WAYFIELD_PYTHON}"),
                               sweep::expand_variables("${WAYFIELD_SCRIPTS}/report")});
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  execvp(pointers[0], pointers.data());
  throw InputError("cannot run " + words[0] + ": " + std::strerror(errno) +
                   "; set WAYFIELD_PYTHON to a Python interpreter");
}

void declare(CLI::App& command, CLI::App*& parsed) {
  // The script reads all the arguments, --help among them.
  command.set_help_flag();
  parsed = command.prefix_command();
}

const Command command(110, "report", "Draw a sweep's charts and its HTML report", declare,
                      become_report_script);

}  // namespace
}  // namespace wayfield::cli
