#include "arrays.hpp"
#include "bindings.hpp"
#include "interpreter.hpp"
#include "wayfield/links.hpp"

namespace wayfield::python {
namespace {

void construct_options(DistanceOptions* self, nb::handle moves, nb::handle step, nb::handle corners,
                       nb::handle cell_size, nb::handle max_cost, nb::handle algorithm,
                       nb::handle threads, nb::handle delta, nb::handle tile) {
  new (self) DistanceOptions{.rule = rule_of(moves, step, corners, cell_size),
                             .max_cost = argument(max_cost, "max_cost", infinity),
                             .algorithm = argument<std::string>(algorithm, "algorithm"),
                             .delta = argument(delta, "delta", 0.0),
                             .tile = argument(tile, "tile", 0),
                             .control = control_of(threads)};
}

/// Runs `solve(costs, sources)` without the lock.
template <class Solve>
auto solved(const AnyArray& cells, nb::handle wall, nb::handle sources, Solve solve) {
  const CostView costs = costs_of(cells, wall);
  const std::vector<Cell> starts = cells_of(sources, "a cell");
  return unlocked([&] { return solve(costs, starts); });
}

nb::object distance(const AnyArray& cells, nb::handle wall, nb::handle sources,
                    const DistanceOptions& options) {
  return to_numpy(solved(cells, wall, sources, [&](const auto& costs, const auto& starts) {
    return distance_field(costs, starts, options);
  }));
}

void distance_into(const AnyArray& cells, nb::handle wall, nb::handle sources,
                   const DistanceOptions& options, const Array<double>& out) {
  auto distances = grid_of<double>(out);
  solved(cells, wall, sources, [&](const auto& costs, const auto& starts) {
    distance_field(costs, starts, distances, options);
  });
}

FlowField linked_field(const CostView& costs, const std::vector<Cell>& sources,
                       const DistanceOptions& options) {
  FlowField field{.distances = distance_field(costs, sources, options), .links = {}};
  field.links = back_links(costs, sources, view_of(field.distances), options.rule, options.control);
  return field;
}

template <FlowField (*solve)(const CostView&, const std::vector<Cell>&, const DistanceOptions&)>
nb::tuple with_links(const AnyArray& cells, nb::handle wall, nb::handle sources,
                     const DistanceOptions& options) {
  FlowField field = solved(cells, wall, sources, [&](const auto& costs, const auto& starts) {
    return solve(costs, starts, options);
  });
  return nb::make_tuple(to_numpy(std::move(field.distances)), to_numpy(std::move(field.links)));
}

nb::tuple with_nearest(const AnyArray& cells, nb::handle wall, nb::handle sources,
                       const DistanceOptions& options) {
  auto [distances, nearest] =
      solved(cells, wall, sources, [&](const auto& costs, const auto& starts) {
        FlowField field = linked_field(costs, starts, options);
        return std::pair(std::move(field.distances),
                         nearest_source(view_of(field.links), starts, options.control));
      });
  return nb::make_tuple(to_numpy(std::move(distances)), to_numpy(std::move(nearest)));
}

nb::object follow(const Array<const std::uint8_t>& links, nb::handle start) {
  const Cell first = cell_of(start, "start");
  return pairs_to_numpy(
      unlocked([&] { return follow_links(grid_of<const std::uint8_t>(links), first); }));
}

}  // namespace

void bind_fields(nb::module_& module) {
  nb::class_<DistanceOptions>(module, "DistanceOptions")
      .def("__init__", construct_options, any, any, any, any, any, any, any,
           nb::arg("delta") = nb::none(), nb::arg("tile") = nb::none());
  module.def("distance", distance, nb::arg(), any, any, nb::arg());
  module.def("distance_into", distance_into, nb::arg(), any, any, nb::arg(), nb::arg().noconvert());
  module.def("back_links", with_links<linked_field>, nb::arg(), any, any, nb::arg());
  module.def("flow_field", with_links<flow_field>, nb::arg(), any, any, nb::arg());
  module.def("nearest_source", with_nearest, nb::arg(), any, any, nb::arg());
  module.def("follow_links", follow, nb::arg(), any);
  module.def("link_offsets", [] { return pairs_to_numpy(link_offsets); });
}

}  // namespace wayfield::python
