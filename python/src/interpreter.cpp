#include "interpreter.hpp"

#include <pthread.h>
#include <unistd.h>

#include <chrono>

namespace wayfield::python {
namespace {

using Clock = std::chrono::steady_clock;

/// Feels immediate, yet is ten times the longest that a busy Python thread keeps the lock.
constexpr std::chrono::milliseconds signal_interval{50};

unsigned long main_thread = 0;

bool on_main_thread() { return PyThread_get_thread_ident() == main_thread; }

}  // namespace

void find_main_thread() {
  main_thread = nb::cast<unsigned long>(
      nb::module_::import_("threading").attr("main_thread")().attr("ident"));
  pthread_atfork(nullptr, nullptr, [] { main_thread = PyThread_get_thread_ident(); });
}

Control control_of(nb::handle threads) {
  Control control{.threads = argument<int>(threads, "threads", 0)};
  if (!on_main_thread()) return control;
  control.progress = [due = Clock::now() + signal_interval](double /*share*/) mutable {
    if (!on_main_thread() || Clock::now() < due) return;
    const nb::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    due = Clock::now() + signal_interval;
  };
  return control;
}

ReleasedLock::~ReleasedLock() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    // An exiting Python ends a daemon thread by unwinding it, which would abort the process here.
    while (true) pause();
  }
}

}  // namespace wayfield::python
