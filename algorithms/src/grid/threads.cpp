#include "grid/threads.hpp"

#include <algorithm>
#include <atomic>

namespace wayfield {

void for_each_piece(int threads, std::int64_t count, std::int64_t grain,
                    const std::function<void(std::int64_t, std::int64_t)>& work) {
  const std::int64_t pieces = (count + grain - 1) / grain;
  std::atomic<std::int64_t> next{0};
  run_workers(static_cast<int>(std::min<std::int64_t>(threads, pieces)), [&](int /*worker*/) {
    try {
      for (std::int64_t piece = next++; piece < pieces; piece = next++) {
        work(piece * grain, std::min(count, (piece + 1) * grain));
      }
    } catch (...) {
      next = pieces;
      throw;
    }
  });
}

}  // namespace wayfield
