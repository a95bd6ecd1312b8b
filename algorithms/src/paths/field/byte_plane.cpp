#include "paths/field/byte_plane.hpp"

#include <algorithm>

#include "grid/threads.hpp"
#include "grid/wall_test.hpp"

namespace wayfield {

BytePlane::BytePlane(const FieldProblem& problem, Holds holds)
    : bytes_(std::int64_t{problem.costs.size().height} + rows_above + 1,
             std::int64_t{problem.costs.size().width} + 1) {
  const Size size = problem.costs.size();
  advise_huge_pages(bytes_.data(), bytes_.size());
  bytes_.topRows(rows_above) = 0;
  bytes_.bottomRows(1) = 0;
  const std::int64_t rows_per_piece = (1 << 18) / size.width + 1;
  for_each_piece(problem.threads, size.height, rows_per_piece, [&](auto begin, auto end) {
    problem.progress.advance(0);
    problem.costs.visit([&]<class T>(GridView<T> costs) {
      const auto to_byte = [is_wall = WallTest<T>(problem.costs.wall()), holds](T cost) {
        const T open = holds == Holds::costs ? cost : T{1};
        return static_cast<std::uint8_t>(is_wall(cost) ? T{0} : open);
      };
      for (auto y = begin; y < end; ++y) {
        const T* row = costs.row(y).data();
        *std::transform(row, row + size.width, &bytes_(y + rows_above, 0), to_byte) = 0;
      }
    });
  });
}

}  // namespace wayfield
