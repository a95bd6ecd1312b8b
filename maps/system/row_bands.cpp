#include "maps/system/row_bands.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "grid/threads.hpp"

namespace wayfield::maps {

std::int32_t rows_per_band(Size size, std::int32_t cells) {
  return std::clamp(cells / size.width, 1, size.height);
}

void for_each_band(Size size, const std::function<void(std::int32_t, std::int32_t)>& work) {
  const std::int32_t rows = rows_per_band(size);
  if (rows == size.height) return work(0, rows);

  std::mutex mutex;
  std::exception_ptr failure;
  std::atomic<std::int32_t> failed_row = size.height;
  for_each_piece(usable_threads({}), size.height, rows, [&](std::int32_t begin, std::int32_t end) {
    if (begin > failed_row) return;
    try {
      work(begin, end);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (begin > failed_row) return;
      failed_row = begin;
      failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace wayfield::maps
