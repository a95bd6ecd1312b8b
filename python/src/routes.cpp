#include <functional>

#include "arrays.hpp"
#include "bindings.hpp"
#include "interpreter.hpp"
#include "wayfield/route.hpp"

namespace wayfield::python {
namespace {

/// A router, with the array that it reads.
struct MapRouter {
  AnyArray cells;
  Router router;
};

void construct(MapRouter* self, const AnyArray& cells, nb::handle wall, nb::handle moves,
               nb::handle step, nb::handle corners, nb::handle cell_size) {
  const CostView costs = costs_of(cells, wall);
  const Rule rule = rule_of(moves, step, corners, cell_size);
  new (self) MapRouter{cells, unlocked([&] { return Router(costs, rule); })};
}

RouteOptions options_of(nb::handle algorithm, nb::handle threads) {
  return {.algorithm = argument<std::string>(algorithm, "algorithm"),
          .control = control_of(threads)};
}

nb::object route(const MapRouter& self, nb::handle start, nb::handle goal, nb::handle algorithm,
                 nb::handle threads) {
  const Cell from = cell_of(start, "start");
  const Cell to = cell_of(goal, "goal");
  const RouteOptions options = options_of(algorithm, threads);
  const auto found = unlocked([&] { return self.router.route(from, to, options); });
  if (!found) return nb::none();
  return nb::make_tuple(found->cost, pairs_to_numpy(found->cells));
}

nb::object costs(const MapRouter& self, const Ends<std::int64_t>& ends, nb::handle algorithm,
                 nb::handle threads) {
  const RouteOptions options = options_of(algorithm, threads);
  return column_of<double>(
      unlocked([&] { return self.router.costs(pairs_of<RouteQuery>(ends), options); }),
      std::identity{});
}

}  // namespace

void bind_routes(nb::module_& module) {
  nb::class_<MapRouter>(module, "Router")
      .def("__init__", construct, nb::arg(), any, any, any, any, any)
      .def("route", route, any, any, any, any)
      .def("costs", costs, nb::arg(), any, any);
}

}  // namespace wayfield::python
