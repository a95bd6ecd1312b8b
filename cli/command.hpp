#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace wayfield::cli {

enum class Exit : std::uint8_t {
  done = 0,
  /// A mismatch, no route, or no line of sight.
  negative = 1,
  bad_input = 2,
  interrupted = 130,
};

/// A subcommand of the program. Each command's file defines one at namespace scope.
struct Command {
  /// `position` orders the commands in the help. `declare` adds the options, and returns the work.
  struct Row {
    int position;
    const char* name;
    const char* summary;
    std::function<std::function<Exit()>(CLI::App&)> declare;
  };

  template <class Arguments>
  Command(int position, const char* name, const char* summary,
          void (*declare)(CLI::App&, Arguments&), Exit (*run)(Arguments&)) {
    all().emplace_back(position, name, summary, [=](CLI::App& command) {
      const auto arguments = std::make_shared<Arguments>();
      declare(command, *arguments);
      return [=] { return run(*arguments); };
    });
  }

  static std::vector<Row>& all() {
    static std::vector<Row> rows;
    return rows;
  }
};

}  // namespace wayfield::cli
