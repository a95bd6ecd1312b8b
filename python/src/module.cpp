#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include "arrays.hpp"
#include "bindings.hpp"
#include "interpreter.hpp"
#include "maps/generate/generators.hpp"
#include "wayfield/distance.hpp"
#include "wayfield/error.hpp"
#include "wayfield/lines.hpp"
#include "wayfield/route.hpp"
#include "wayfield/sight.hpp"

namespace wayfield::python {
namespace {

void name_cell_as_numpy_does(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const CellError& error) {
    const auto* negative = dynamic_cast<const NegativeCost*>(&error);
    const std::string advice =
        negative == nullptr ? "" : "; pass wall=" + negative->value() + " if it blocks";
    PyErr_Format(PyExc_ValueError, "%s (%d, %d) %s%s", error.subject().c_str(), error.cell().y,
                 error.cell().x, error.fault().c_str(), advice.c_str());
  }
}

nb::dict catalogue() {
  nb::dict problems;
  for (const auto& [problem, variants] :
       {std::pair("distance", distance_variants()), std::pair("route", route_variants()),
        std::pair("line", line_variants()), std::pair("sight", sight_variants())}) {
    nb::list rows;
    for (const Variant& row : variants) {
      rows.append(nb::make_tuple(row.name, row.summary, row.parallel));
    }
    problems[problem] = rows;
  }
  return problems;
}

nb::list generators() {
  nb::list rows;
  for (const maps::GeneratorInfo& row : maps::generators()) {
    rows.append(nb::make_tuple(row.name, row.summary, row.keys));
  }
  return rows;
}

nb::tuple generate(nb::handle text) {
  maps::Map map =
      unlocked([name = argument<std::string>(text, "text")] { return maps::generate(name); });
  return nb::make_tuple(std::visit([](auto& grid) { return to_numpy(std::move(grid)); }, map.cells),
                        map.wall);
}

void bind(nb::module_& module) {
  // A daemon thread, or a cycle in the caller's objects, may rightly hold ours at exit.
  nb::set_leak_warnings(false);
  find_main_thread();
  nb::register_exception_translator(name_cell_as_numpy_does);
  const nb::exception<Declined> declined(module, "Declined", PyExc_ValueError);
  declined.attr("__doc__") = "The chosen algorithm does not handle this valid input.";
  declined.attr("__module__") = "wayfield";

  module.attr("version") = WAYFIELD_VERSION;
  module.def("catalogue", catalogue);
  module.def("generators", generators);
  module.def("generate", generate, any);
  module.def("check_shape", [](std::int64_t rows, std::int64_t columns) {
    static_cast<void>(checked_size(columns, rows));
  });
  bind_costs(module);
  bind_fields(module);
  bind_routes(module);
  bind_lines(module);
  bind_sight(module);
}

}  // namespace
}  // namespace wayfield::python

NB_MODULE(_core, module) { wayfield::python::bind(module); }
