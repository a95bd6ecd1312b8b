#include "arguments.hpp"

#include <nanobind/stl/pair.h>

#include <cmath>
#include <utility>

#include "wayfield/error.hpp"

namespace wayfield::python {

void refuse(nb::handle value, const char* name, const char* wanted) {
  const nb::object shown = nb::module_::import_("reprlib").attr("repr")(value);
  throw nb::type_error(nb::str("{} must be {}, not {}").format(name, wanted, shown).c_str());
}

std::int32_t coordinate(std::int64_t value) {
  if (!std::in_range<std::int32_t>(value)) {
    throw InputError("the coordinate " + std::to_string(value) + " does not fit in 32 bits");
  }
  return static_cast<std::int32_t>(value);
}

Cell cell_of(nb::handle pair, const char* name) {
  std::pair<std::int64_t, std::int64_t> row_column;
  if (!nb::try_cast(pair, row_column)) refuse(pair, name, "two integers (row, column)");
  return {coordinate(row_column.second), coordinate(row_column.first)};
}

std::vector<Cell> cells_of(nb::handle pairs, const char* name) {
  std::vector<Cell> cells;
  if (nb::isinstance<nb::list>(pairs)) {
    for (const nb::handle pair : nb::borrow<nb::list>(pairs)) cells.push_back(cell_of(pair, name));
    return cells;
  }
  using Pairs = nb::ndarray<const std::int64_t, nb::shape<-1, 2>, nb::c_contig, nb::device::cpu>;
  const auto array = nb::cast<Pairs>(pairs);
  cells.reserve(array.shape(0));
  for (std::size_t i = 0; i < array.shape(0); ++i) {
    cells.push_back({coordinate(array(i, 1)), coordinate(array(i, 0))});
  }
  return cells;
}

Rule rule_of(nb::handle moves, nb::handle step, nb::handle corners, nb::handle cell_size) {
  Rule rule{.moves = parse_moves(std::to_string(argument<int>(moves, "moves"))),
            .step = parse_step(argument<std::string>(step, "step")),
            .corners = parse_corners(argument<std::string>(corners, "corners"))};
  if (nb::try_cast(cell_size, rule.cell_width)) {
    rule.cell_height = rule.cell_width;
  } else if (std::pair<double, double> sides; nb::try_cast(cell_size, sides)) {
    // A raster's resolution has a sign. It is the height's, so a negative width is in the wrong
    // place.
    if (sides.second < 0 && sides.first != -sides.second) {
      throw InputError(
          "cell_size is (height, width), and this looks like a raster's (x, y) "
          "resolution; swap the two");
    }
    rule.cell_height = std::abs(sides.first);
    rule.cell_width = std::abs(sides.second);
  } else {
    refuse(cell_size, "cell_size", "a number or a pair (height, width)");
  }
  return rule;
}

}  // namespace wayfield::python
