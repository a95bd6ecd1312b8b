#include "wayfield/lines.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/string_view.h>

#include "arrays.hpp"
#include "bindings.hpp"
#include "interpreter.hpp"

namespace wayfield::python {
namespace {

Point point_of(nb::handle pair, const char* name) {
  std::pair<double, double> row_column;
  if (!nb::try_cast(pair, row_column)) refuse(pair, name, "two numbers (row, column)");
  return {row_column.second, row_column.first};
}

bool is_weighted(nb::handle algorithm) {
  return line_rule(argument<std::string>(algorithm, "algorithm")) == "wu";
}

nb::tuple line(nb::handle start, nb::handle end, nb::handle shape, nb::handle algorithm) {
  const RealSegment segment{point_of(start, "start"), point_of(end, "end")};
  TraceOptions options{.algorithm = argument<std::string>(algorithm, "algorithm")};
  if (!shape.is_none()) {
    const Cell corner = cell_of(shape, "shape");
    options.canvas = Size{corner.x, corner.y};
  }
  const auto cells = unlocked([&] { return trace_line(segment, options); });
  const auto rows = column_of<std::int64_t>(cells, [](const auto& at) { return at.cell.y; });
  const auto columns = column_of<std::int64_t>(cells, [](const auto& at) { return at.cell.x; });
  if (!is_weighted(algorithm)) return nb::make_tuple(rows, columns);
  return nb::make_tuple(rows, columns, column_of<double>(cells, &WeightedCell::weight));
}

template <class Pixel, class Coordinate>
void draw(const Array<Pixel>& canvas, const Ends<Coordinate>& ends, nb::handle ink,
          nb::handle algorithm, nb::handle threads) {
  using Pair = std::conditional_t<std::is_integral_v<Coordinate>, Segment, RealSegment>;
  DrawOptions options{.algorithm = argument<std::string>(algorithm, "algorithm"),
                      .control = control_of(threads)};
  if (!ink.is_none()) options.ink = argument<double>(ink, "ink");
  auto pixels = grid_of<Pixel>(canvas);
  unlocked([&] { draw_lines(pairs_of<Pair>(ends), GridRef<Pixel>(pixels), options); });
}

template <class Pixel, class... Coordinates>
void bind_draw(nb::module_& module) {
  const auto exact = nb::arg().noconvert();
  (module.def("draw_lines", draw<Pixel, Coordinates>, exact, exact, any, any, any), ...);
}

}  // namespace

void bind_lines(nb::module_& module) {
  module.def("is_weighted", is_weighted, any);
  module.def("line", line, any, any, any, any);
  bind_draw<std::uint8_t, std::int64_t, std::int32_t, double>(module);
  bind_draw<float, std::int64_t, std::int32_t, double>(module);
}

}  // namespace wayfield::python
