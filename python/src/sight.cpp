#include "wayfield/sight.hpp"

#include "arrays.hpp"
#include "bindings.hpp"
#include "interpreter.hpp"

namespace wayfield::python {
namespace {

using Mask = Array<const std::uint8_t>;

bool holds_only_bits(GridView<std::uint8_t> mask) {
  std::uint8_t all = 0;
  for (Eigen::Index y = 0; y < mask.rows(); ++y) {
    for (const std::uint8_t cell : std::span(&mask.coeffRef(y, 0), mask.cols())) all |= cell;
  }
  return all <= 1;
}

/// Any byte but 0 is a wall. Even NumPy's booleans may be stored as 255, as Pillow's are.
void construct(SightMap* self, const Mask& walls, nb::handle threads) {
  const auto mask = grid_of<const std::uint8_t>(walls);
  const Control control = control_of(threads);
  unlocked([&] {
    if (holds_only_bits(mask)) {
      new (self) SightMap(CostView(mask, 1), control);
    } else {
      const Grid<std::uint8_t> bits = mask.min(std::uint8_t{1});
      new (self) SightMap(CostView(bits, 1), control);
    }
  });
}

bool truth(nb::handle value) { return static_cast<bool>(nb::bool_(value)); }

void construct_options(SightOptions* self, nb::handle radius, nb::handle light_walls,
                       nb::handle close_gaps, nb::handle symmetric, nb::handle algorithm,
                       nb::handle threads) {
  new (self) SightOptions{.rule = {.radius = argument(radius, "radius", infinity),
                                   .light_walls = truth(light_walls),
                                   .close_gaps = truth(close_gaps),
                                   .symmetric = truth(symmetric)},
                          .algorithm = argument<std::string>(algorithm, "algorithm"),
                          .control = control_of(threads)};
}

nb::object sight(const SightMap& map, nb::handle viewer, const SightOptions& options) {
  const Cell from = cell_of(viewer, "viewer");
  Grid<std::uint8_t> seen = allocate_grid<std::uint8_t>(map.size());
  unlocked([&] { map.field_of_view(from, seen, options); });
  return to_numpy(std::move(seen), nb::dtype<bool>());
}

nb::tuple window(const SightMap& map, nb::handle viewer, const SightOptions& options) {
  const Cell from = cell_of(viewer, "viewer");
  FieldOfView view = unlocked([&] { return map.field_of_view(from, options); });
  const auto span = [](Eigen::Index first, Eigen::Index count) {
    return nb::slice(first, first + count);
  };
  const nb::tuple where =
      nb::make_tuple(span(view.origin.y, view.seen.rows()), span(view.origin.x, view.seen.cols()));
  return nb::make_tuple(where, to_numpy(std::move(view.seen), nb::dtype<bool>()));
}

nb::object count_viewers(const SightMap& map, nb::handle viewers, const SightOptions& options) {
  const std::vector<Cell> cells = cells_of(viewers, "a viewer");
  return to_numpy(unlocked([&] { return map.count_viewers(cells, options); }));
}

nb::object lines_of_sight(const SightMap& map, const Ends<std::int64_t>& ends,
                          const SightOptions& options) {
  return column_of<bool>(
      unlocked([&] { return map.lines_of_sight(pairs_of<Segment>(ends), options); }),
      &LineOfSight::clear);
}

LineOfSight look(const SightMap& map, nb::handle viewer, nb::handle target,
                 const SightOptions& options) {
  return map.line_of_sight(cell_of(viewer, "viewer"), cell_of(target, "target"), options.rule);
}

bool is_clear(const SightMap& map, nb::handle viewer, nb::handle target,
              const SightOptions& options) {
  return look(map, viewer, target, options).clear;
}

nb::object first_wall(const SightMap& map, nb::handle viewer, nb::handle target,
                      const SightOptions& options) {
  const auto wall = look(map, viewer, target, options).wall;
  if (!wall) return nb::none();
  return nb::make_tuple(wall->y, wall->x);
}

nb::object walls(const SightMap& map) {
  Grid<bool> mask = allocate_grid<bool>(map.size());
  for (std::int32_t y = 0; y < mask.rows(); ++y) {
    for (std::int32_t x = 0; x < mask.cols(); ++x) mask(y, x) = map.is_wall({x, y});
  }
  return to_numpy(std::move(mask));
}

void set_wall(SightMap& map, nb::handle cell, nb::handle wall) {
  map.set_wall(cell_of(cell, "cell"), truth(wall));
}

}  // namespace

void bind_sight(nb::module_& module) {
  nb::class_<SightOptions>(module, "SightOptions")
      .def("__init__", construct_options, any, any, any, any, any, any);
  nb::class_<SightMap>(module, "SightMap")
      .def("__init__", construct, nb::arg(), any)
      .def("sight", sight, any, nb::arg())
      .def("window", window, any, nb::arg())
      .def("count_viewers", count_viewers, any, nb::arg())
      .def("lines_of_sight", lines_of_sight)
      .def("is_clear", is_clear, any, any, nb::arg())
      .def("first_wall", first_wall, any, any, nb::arg())
      .def("walls", walls)
      .def("set_wall", set_wall, any, any);
}

}  // namespace wayfield::python
