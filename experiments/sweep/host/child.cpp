#include "sweep/host/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>

#include "sweep/host/machine.hpp"
#include "wayfield/error.hpp"
#include "wayfield/format.hpp"

namespace wayfield::sweep {
namespace {

/// How often the limits are looked at: rarely enough to leave the timings alone.
constexpr int watch_milliseconds = 50;
/// How long an idle child may take to clean up once its input has ended.
constexpr int farewell_milliseconds = 2000;
constexpr std::size_t longest_line = 1 << 20;

[[noreturn]] void fail(const char* call) {
  throw std::system_error(errno, std::generic_category(), call);
}

/// Appends what there is to read, keeping the end of `text`; closes the pipe when it has ended.
void drain(Descriptor& pipe, std::string& text) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(pipe.number(), buffer.data(), buffer.size());
  if (count <= 0) {
    pipe = Descriptor();
    return;
  }
  text.append(buffer.data(), count);
  if (text.size() > longest_line) text.erase(0, text.size() - longest_line);
}

std::string last_line(std::string text) {
  constexpr std::size_t longest_note = 300;
  text.erase(text.find_last_not_of(" \r\n") + 1);
  return text.substr(text.rfind('\n') + 1, longest_note);
}

double resident_with_children(const std::string& process) {
  double bytes = memory_of(process, "VmRSS");
  std::ifstream children(std::format("/proc/{0}/task/{0}/children", process));
  for (std::string child; children >> child;) bytes += resident_with_children(child);
  return bytes;
}

}  // namespace

void check_memory(double bytes, const Limits& limits) {
  if (bytes <= limits.bytes) return;
  throw Failure("crashed", std::format("past the memory limit of {:.3g} GB", limits.bytes / 1e9));
}

Child::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("pipe");
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
}

Child::Child(const std::vector<std::string>& command, const std::filesystem::path& folder) {
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = const_cast<char*>(command[i].c_str());
  const std::string complaint = "cannot run '" + command.front() + "'\n";

  // Not posix_spawn, which cannot tie the child's life to ours.
  pid_ = fork();
  if (pid_ < 0) fail("fork");
  if (pid_ == 0) {
    // In a group of its own, Ctrl-C does not reach it and so cannot pass for a crash.
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    dup2(input_.read_end.number(), STDIN_FILENO);
    dup2(output_.write_end.number(), STDOUT_FILENO);
    dup2(errors_.write_end.number(), STDERR_FILENO);
    if (chdir(folder.c_str()) == 0) execvp(words[0], words.data());
    _exit(write(STDERR_FILENO, complaint.data(), complaint.size()) < 0 ? 126 : 127);
  }
  setpgid(pid_, pid_);
  output_.write_end = Descriptor();
  errors_.write_end = Descriptor();
}

Child::~Child() {
  input_.write_end = Descriptor();
  pollfd hang_up{output_.read_end.number(), 0, 0};
  if (!busy_ && hang_up.fd >= 0) poll(&hang_up, 1, farewell_milliseconds);
  kill(-pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

bool Child::listen() {
  std::array<pollfd, 2> pipes{
      {{output_.read_end.number(), POLLIN, 0}, {errors_.read_end.number(), POLLIN, 0}}};
  if (poll(pipes.data(), pipes.size(), watch_milliseconds) <= 0) return false;
  if (pipes[0].revents != 0) drain(output_.read_end, unread_);
  if (pipes[1].revents != 0) drain(errors_.read_end, last_errors_);
  if (pipes[0].revents != 0 && output_.read_end.number() < 0) unread_ += '\n';
  return true;
}

std::optional<std::string> Child::take_reply() {
  for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (line.starts_with('{')) return line;
  }
  return std::nullopt;
}

std::optional<std::string> Child::ending() const {
  siginfo_t end{};
  if (waitid(P_PID, pid_, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) return {};
  if (end.si_code != CLD_EXITED) return std::format("killed ({})", strsignal(end.si_status));
  return end.si_status == 0 ? "ended without a reply" : std::format("exit {}", end.si_status);
}

std::string Child::ask(const std::string& line, const Limits& limits) {
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(limits.seconds);
  busy_ = true;
  const std::string request = line + "\n";
  if (write(input_.write_end.number(), request.data(), request.size()) < 0) fail("write");
  while (true) {
    const std::optional<std::string> ended = ending();
    const bool heard = listen();
    if (limits.stop.stop_requested()) throw Stopped();
    if (const auto reply = take_reply()) {
      busy_ = false;
      return *reply;
    }
    if (ended && !heard) {
      const std::string cause = last_line(last_errors_);
      throw Failure("crashed", cause.empty() ? *ended : *ended + ": " + cause);
    }
    check_memory(resident_bytes(), limits);
    if (std::chrono::steady_clock::now() > deadline) {
      throw Failure("timeout", std::format("no answer within {} s", Decimal{limits.seconds}));
    }
  }
}

double Child::resident_bytes() const { return resident_with_children(std::to_string(pid_)); }
double Child::peak_bytes() const { return memory_of(std::to_string(pid_), "VmHWM"); }

}  // namespace wayfield::sweep
