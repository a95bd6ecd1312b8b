#include "arrays.hpp"

namespace wayfield::python {
namespace {

template <class... Types>
std::optional<CostView> view_as_one_of(std::type_identity<std::variant<Grid<Types>...>> /*types*/,
                                       const AnyArray& cells, std::optional<double> wall) {
  std::optional<CostView> view;
  const auto try_type = [&]<class T>(T /*type*/) {
    if (cells.dtype() == nb::dtype<T>()) view.emplace(grid_of<const T>(cells), wall);
  };
  (try_type(Types{}), ...);
  return view;
}

}  // namespace

CostView costs_of(const AnyArray& cells, nb::handle wall) {
  const auto mark = wall.is_none() ? std::nullopt : std::optional(argument<double>(wall, "wall"));
  return view_as_one_of(std::type_identity<AnyCostType<Grid>>{}, cells, mark).value();
}

nb::object pairs_to_numpy(std::span<const Cell> cells) {
  Grid<std::int64_t> pairs(cells.size(), 2);
  for (Eigen::Index i = 0; i < pairs.rows(); ++i) {
    pairs(i, 0) = cells[i].y;
    pairs(i, 1) = cells[i].x;
  }
  return to_numpy(std::move(pairs));
}

}  // namespace wayfield::python
