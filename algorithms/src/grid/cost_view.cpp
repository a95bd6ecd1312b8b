#include "wayfield/cost_view.hpp"

#include "grid/wall_test.hpp"

namespace wayfield {

double CostView::at(Cell cell) const {
  double cost = 0;
  read_row(cell, 1, &cost);
  return cost;
}

void CostView::read_row(Cell first, std::int32_t count, double* costs) const {
  visit([&]<class T>(GridView<T> cells) {
    const WallTest<T> walls(wall_);
    const T* row = cells.data() + first.y * stride_ + first.x;
    for (std::int32_t i = 0; i < count; ++i) costs[i] = walls.cost(row[i]);
  });
}

}  // namespace wayfield
