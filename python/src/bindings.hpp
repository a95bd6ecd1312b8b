#pragma once

#include <nanobind/nanobind.h>

namespace wayfield::python {

void bind_costs(nb::module_& module);
void bind_fields(nanobind::module_& module);
void bind_routes(nanobind::module_& module);
void bind_lines(nanobind::module_& module);
void bind_sight(nanobind::module_& module);

/// Marks an argument that may be anything, None included.
inline constexpr auto any = nanobind::arg().none();

}  // namespace wayfield::python
