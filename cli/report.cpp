#include <unistd.h>

#include <cstring>

#include "cli/command.hpp"
#include "sweep/installation.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {
namespace {

[[noreturn]] void become_report_script(std::vector<std::string> words) {
  sweep::export_installation();
  words.insert(words.begin(), {sweep::expand_variables("${WAYFIELD_PYTHON}"),
                               sweep::expand_variables("${WAYFIELD_SCRIPTS}/report")});
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  execvp(pointers[0], pointers.data());
  throw InputError("cannot run " + words[0] + ": " + std::strerror(errno) +
                   "; set WAYFIELD_PYTHON to a Python interpreter");
}

Action declare(CLI::App& command) {
  // The script reads all the arguments, --help among them.
  command.set_help_flag();
  command.prefix_command();
  return [&command]() -> Exit { become_report_script(command.remaining()); };
}

const Command command{{110, "report", "Draw a sweep's charts and its HTML report", declare}};

}  // namespace
}  // namespace wayfield::cli
