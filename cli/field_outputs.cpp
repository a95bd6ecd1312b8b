#include "cli/field_outputs.hpp"

#include "cli/places.hpp"
#include "maps/files/input_file.hpp"
#include "maps/pictures/scenes.hpp"
#include "maps/system/remark.hpp"
#include "maps/write/grids.hpp"
#include "maps/write/routes.hpp"
#include "wayfield/links.hpp"

namespace wayfield::cli {

void FieldOutputs::declare(CLI::App& command) {
  add_repeatable(command, "-o,--output", distances, "Distances: .npy, .csv, .tif, .asc or .png")
      ->type_name("FILE");
  add_repeatable(command, "--nearest", nearest, "Each cell's nearest source, in the same formats")
      ->type_name("FILE");
  CLI::Option* back =
      command
          .add_option("--links", links, "Back-links: 0 source, 1 east, clockwise to 8, 255 none")
          ->type_name("FILE");
  command
      .add_option("--flow", flow, "A flow field: the sources are goals, and distances lead to them")
      ->type_name("FILE")
      ->excludes(back);
  add_repeatable(command, "--routes", routes, "The routes of --to: .csv, .geojson or .png")
      ->type_name("FILE");
}

void FieldOutputs::plan(MapArgument& map) const {
  std::vector<std::string_view> grid_or_picture(maps::grid_endings.begin(),
                                                maps::grid_endings.end());
  grid_or_picture.emplace_back(".png");
  map.plan_outputs(distances, grid_or_picture);
  map.plan_outputs(nearest, grid_or_picture);
  map.plan_outputs({links, flow}, maps::grid_endings);
  map.plan_outputs(routes, maps::route_endings);
}

void FieldOutputs::write(const maps::Map& map, const maps::Sources& sources,
                         const Field& field) const {
  const auto finish = [&](maps::Picture picture, const std::string& file) {
    picture.draw_routes(field.routes);
    picture.draw_markers(sources.cells, flow.empty() ? maps::Marker::source : maps::Marker::goal);
    picture.write(file);
  };
  for (const std::string& file : distances) {
    if (maps::ending_of(file) == ".png") {
      finish(maps::distance_picture(map, view_of(field.distances)), file);
      const auto [top, ring] = maps::distance_scale(view_of(field.distances));
      maps::remark("{}: purple is 0 and yellow {:.6g} or more, with a ring every {:g}", file, top,
                   ring);
    } else {
      maps::write_grid(file, field.distances, map.georeference);
    }
  }
  for (const std::string& file : nearest) {
    if (maps::ending_of(file) == ".png") {
      finish(maps::nearest_picture(map, view_of(field.nearest)), file);
    } else {
      maps::write_grid(file, {field.nearest, -1}, map.georeference);
    }
  }
  for (const std::string& file : {links, flow}) {
    if (!file.empty()) maps::write_grid(file, {field.links, link_none}, map.georeference);
  }
  if (field.routes.empty()) return;
  for (const std::string& file : routes) maps::write_routes(file, map, field.routes);
}

}  // namespace wayfield::cli
