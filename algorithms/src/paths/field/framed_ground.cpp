#include "paths/field/framed_ground.hpp"

#include <algorithm>

#include "grid/threads.hpp"
#include "grid/wall_test.hpp"

namespace wayfield {

FramedGround::FramedGround(const FieldProblem& problem, bool with_costs)
    : bytes_(std::int64_t{problem.costs.size().height} + 3,
             std::int64_t{problem.costs.size().width} + 1) {
  const Size size = problem.costs.size();
  advise_huge_pages(bytes_.data(), bytes_.size());
  bytes_.topRows(2) = 0;
  bytes_.bottomRows(1) = 0;
  const std::int64_t rows_per_piece = (1 << 18) / size.width + 1;
  for_each_piece(problem.threads, size.height, rows_per_piece, [&](auto begin, auto end) {
    problem.progress.advance(0);
    problem.costs.visit([&]<class T>(GridView<T> cells) {
      const auto to_byte = [is_wall = WallTest<T>(problem.costs.wall()), with_costs](T cost) {
        return static_cast<std::uint8_t>(is_wall(cost) ? T{0} : with_costs ? cost : T{1});
      };
      for (auto y = begin; y < end; ++y) {
        const T* row = cells.row(y).data();
        *std::transform(row, row + size.width, &bytes_(y + 2, 0), to_byte) = 0;
      }
    });
  });
  for (const Cell source : problem.sources) bytes_(source.y + 2, source.x) = 0;
}

}  // namespace wayfield
