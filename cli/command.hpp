#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <vector>

namespace wayfield::cli {

enum class Exit : std::uint8_t {
  done = 0,
  /// A mismatch, no route, or no line of sight.
  negative = 1,
  bad_input = 2,
  interrupted = 130,
};

/// What a command does once its arguments are parsed.
using Action = std::function<Exit()>;

/// A subcommand of the program. Each command's file defines one at namespace scope.
struct Command {
  /// Adds the command's options and returns what to run.
  using Declare = Action (*)(CLI::App& options);

  /// `position` orders the commands in the help.
  struct Row {
    int position;
    const char* name;
    const char* summary;
    Declare declare;
  };

  explicit Command(const Row& row) { all().push_back(row); }

  static std::vector<Row>& all() {
    static std::vector<Row> rows;
    return rows;
  }
};

}  // namespace wayfield::cli
