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

/// From cells as `cells_of` takes them, and None or a C-ordered float64 array.
void construct_seeds(Seeds* self, nb::handle sources, nb::handle starts) {
  std::vector<double> values;
  if (!starts.is_none()) {
    const auto array = nb::cast<nb::ndarray<const double, nb::ndim<1>, nb::c_contig>>(starts);
    values.assign(array.data(), array.data() + array.size());
  }
  new (self) Seeds(cells_of(sources, "a cell"), std::move(values));
}

nb::object distance(const AnyArray& cells, nb::handle wall, const Seeds& seeds,
                    const DistanceOptions& options) {
  const CostView costs = costs_of(cells, wall);
  return to_numpy(unlocked([&] { return distance_field(costs, seeds, options); }));
}

void distance_into(const AnyArray& cells, nb::handle wall, const Seeds& seeds,
                   const DistanceOptions& options, const Array<double>& out) {
  const CostView costs = costs_of(cells, wall);
  auto distances = grid_of<double>(out);
  unlocked([&] { distance_field(costs, seeds, distances, options); });
}

FlowField linked_field(const CostView& costs, const Seeds& seeds, const DistanceOptions& options) {
  FlowField field{.distances = distance_field(costs, seeds, options), .links = {}};
  field.links = back_links(costs, seeds, view_of(field.distances), options.rule, options.control);
  return field;
}

template <auto solve>
nb::tuple with_links(const AnyArray& cells, nb::handle wall, const Seeds& seeds,
                     const DistanceOptions& options) {
  const CostView costs = costs_of(cells, wall);
  FlowField field = unlocked([&] { return solve(costs, seeds, options); });
  return nb::make_tuple(to_numpy(std::move(field.distances)), to_numpy(std::move(field.links)));
}

nb::tuple with_nearest(const AnyArray& cells, nb::handle wall, const Seeds& seeds,
                       const DistanceOptions& options) {
  const CostView costs = costs_of(cells, wall);
  FlowField field = unlocked([&] { return linked_field(costs, seeds, options); });
  auto nearest =
      unlocked([&] { return nearest_source(view_of(field.links), seeds, options.control); });
  return nb::make_tuple(to_numpy(std::move(field.distances)), to_numpy(std::move(nearest)));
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
  nb::class_<Seeds>(module, "Seeds").def("__init__", construct_seeds, any, any);
  module.def("distance", distance, nb::arg(), any, nb::arg(), nb::arg());
  module.def("distance_into", distance_into, nb::arg(), any, nb::arg(), nb::arg(),
             nb::arg().noconvert());
  module.def("back_links", with_links<linked_field>, nb::arg(), any, nb::arg(), nb::arg());
  module.def("flow_field", with_links<flow_field>, nb::arg(), any, nb::arg(), nb::arg());
  module.def("nearest_source", with_nearest, nb::arg(), any, nb::arg(), nb::arg());
  module.def("follow_links", follow, nb::arg(), any);
  module.def("link_offsets", [] { return pairs_to_numpy(link_offsets); });
}

}  // namespace wayfield::python
