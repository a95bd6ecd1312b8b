// ThreadSanitizer cannot see inside an ordinary build of TBB. With these definitions, the linker
// leaves out grid/tbb_workers.cpp, and the whole library runs on plain threads.

#include "races/plain_workers.hpp"

#include <thread>
#include <vector>

#include "grid/threads.hpp"

namespace wayfield {

int usable_threads(const Control& control) { return control.threads == 0 ? 4 : control.threads; }

void start_workers(int threads, const std::function<void(int)>& work) {
  ++parallel_runs;
  std::vector<std::jthread> others;
  for (int worker = 1; worker < threads; ++worker) others.emplace_back(work, worker);
  work(0);
  others.clear();
  --parallel_runs;
}

}  // namespace wayfield
