#include "paths/field/problem.hpp"

#include <algorithm>

#include "grid/threads.hpp"

namespace wayfield {

void FieldProblem::clear_distances() const {
  constexpr std::int64_t cells_per_piece = 1 << 18;
  const Size size = costs.size();
  const std::int64_t run = distances.stride(0) == size.width ? size.cells() : size.width;
  for_each_piece(threads, size.cells(), cells_per_piece, [&](std::int64_t begin, std::int64_t end) {
    progress.advance(0);
    while (begin < end) {
      const std::int64_t count = std::min(end - begin, run - begin % run);
      std::fill_n(distances.data_handle() + begin / run * distances.stride(0) + begin % run, count,
                  infinity);
      begin += count;
    }
  });
  for (const auto [start, source] : seed_cells())
    distances[source] = std::min(distances[source], start);
}

}  // namespace wayfield
