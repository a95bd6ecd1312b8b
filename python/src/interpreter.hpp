#pragma once

#include "arguments.hpp"
#include "wayfield/control.hpp"

namespace wayfield::python {

/// Notes which thread runs Python's signal handlers. Call it once, at import.
void find_main_thread();

/// A control that runs those handlers during the call, so that Ctrl-C ends it.
[[nodiscard]] Control control_of(nb::handle threads);

/// Lets other Python threads run for as long as it lives.
class ReleasedLock {
 public:
  ReleasedLock() : state_(PyEval_SaveThread()) {}
  ReleasedLock(const ReleasedLock&) = delete;
  ReleasedLock& operator=(const ReleasedLock&) = delete;
  ~ReleasedLock();

 private:
  PyThreadState* state_;
};

/// Calls `work`, which must touch no Python object, without the global interpreter lock.
template <class Work>
auto unlocked(const Work& work) {
  const ReleasedLock released;
  return work();
}

}  // namespace wayfield::python
