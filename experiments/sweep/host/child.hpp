#pragma once

#include <filesystem>
#include <limits>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "sweep/host/descriptor.hpp"

namespace wayfield::sweep {

struct Limits {
  double seconds = 60;
  /// Of resident memory, with the child's own children.
  double bytes = std::numeric_limits<double>::infinity();
  std::stop_token stop{};
};

/// A child gave no usable reply.
struct Failure : std::runtime_error {
  Failure(const char* as_status, const std::string& note)
      : runtime_error(note), status(as_status) {}

  /// `timeout` or `crashed`.
  const char* status;
};

/// Throws Failure if `bytes` is past the limit.
void check_memory(double bytes, const Limits& limits);

/// A process that answers each line of its standard input with a line of JSON. It dies with this
/// object, and with this process.
class Child {
 public:
  Child(const std::vector<std::string>& command, const std::filesystem::path& folder);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Sends one line, and waits for one that starts with a brace. Throws Failure or Stopped.
  [[nodiscard]] std::string ask(const std::string& line, const Limits& limits);

  [[nodiscard]] double resident_bytes() const;
  [[nodiscard]] double peak_bytes() const;

 private:
  struct Pipe {
    Pipe();
    Descriptor read_end;
    Descriptor write_end;
  };

  /// Waits a moment for output. Returns whether any came.
  bool listen();
  std::optional<std::string> take_reply();
  /// How the process ended, if it has.
  [[nodiscard]] std::optional<std::string> ending() const;

  /// Its read end stays open here too, so that writing to a dead child raises no SIGPIPE.
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  pid_t pid_ = 0;
  bool busy_ = false;
  std::string unread_;
  std::string last_errors_;
};

}  // namespace wayfield::sweep
