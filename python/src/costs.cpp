// What an array's numbers mean, by the rules that the command applies to files.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "arrays.hpp"
#include "bindings.hpp"
#include "interpreter.hpp"
#include "maps/model/fill_values.hpp"
#include "maps/model/occupancy.hpp"

namespace wayfield::python {
namespace {

/// Whether the zeros cost 1, and the other value of an ambiguous grid.
nb::tuple occupancy(const AnyArray& cells, std::vector<double> walls) {
  using Kind = maps::Occupancy::Kind;
  const auto [kind, other] = maps::occupancy_of(costs_of(cells, nb::none()), {std::move(walls)});
  return nb::make_tuple(kind == Kind::open_zeros,
                        kind == Kind::ambiguous ? std::optional(other) : std::nullopt);
}

/// A copy with infinity for the fill values, or None if there are none.
nb::object without_fill_values(const AnyArray& cells) {
  const CostView values = costs_of(cells, nb::none());
  if (!unlocked([&] { return maps::holds_fill_value(values); })) return nb::none();
  maps::Raster copy =
      values.visit([]<class T>(GridView<T> view) { return maps::Raster{Grid<T>(view)}; });
  maps::wall_off_fill_values(copy);
  return std::visit([](auto& grid) { return to_numpy(std::move(grid)); }, copy.cells);
}

}  // namespace

void bind_costs(nb::module_& module) {
  module.def("occupancy", occupancy);
  module.def("without_fill_values", without_fill_values);
}

}  // namespace wayfield::python
