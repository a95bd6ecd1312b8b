#include "cli/interrupt.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

#include "maps/files/output_file.hpp"

namespace wayfield::cli {
namespace {

/// How long a command gets to wind down. Reading and writing do not watch the token.
constexpr std::chrono::milliseconds grace(400);

sem_t signalled;

void watch(const std::stop_source& source) {
  while (sem_wait(&signalled) != 0) continue;
  source.request_stop();
  std::this_thread::sleep_for(grace);
  maps::abandon_output_files();
  std::fputs("\nwayfield: interrupted\n", stderr);
  _exit(130);
}

std::stop_token arm() {
  const std::stop_source source;
  sem_init(&signalled, 0, 0);
  std::thread(watch, source).detach();
  // A handler may do next to nothing, so it only wakes the thread.
  const auto wake = [](int) { sem_post(&signalled); };
  std::signal(SIGINT, wake);
  std::signal(SIGTERM, wake);
  // Under nohup, a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, wake);
  return source.get_token();
}

}  // namespace

std::stop_token interrupt_token() {
  static const std::stop_token token = arm();
  return token;
}

}  // namespace wayfield::cli
