#include "maps/write/routes.hpp"

#include <iterator>

#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/gdal/gdal.hpp"
#include "maps/pictures/scenes.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

std::string as_csv(const Map& map, std::span<const Route> routes) {
  const bool several = routes.size() > 1;
  std::string text = std::format("x,y{}{}\n", map.georeference ? ",easting,northing" : "",
                                 several ? ",route" : "");
  const auto out = std::back_inserter(text);
  for (std::size_t i = 0; i < routes.size(); ++i) {
    for (const Cell cell : routes[i].cells) {
      text += to_string(cell);
      if (map.georeference) {
        const Point centre = map.georeference->centre_of(cell);
        std::format_to(out, ",{:.15g},{:.15g}", centre.x, centre.y);
      }
      if (several) std::format_to(out, ",{}", i + 1);
      text += '\n';
    }
  }
  return text;
}

std::string as_geojson(const Georeference& place, std::span<const Route> routes) {
  // A line needs two positions, even where a route has one cell.
  const auto positions = [](const Route& route) {
    return std::max<std::size_t>(route.cells.size(), 2);
  };
  std::vector<Point> points;
  for (const Route& route : routes) {
    for (const Cell cell : route.cells) points.push_back(place.centre_of(cell));
    if (route.cells.size() == 1) points.push_back(points.back());
  }
  gdal().to_wgs84(place.crs, points);

  std::string text = R"({"type": "FeatureCollection", "features": [)";
  const auto out = std::back_inserter(text);
  auto point = points.begin();
  for (std::size_t i = 0; i < routes.size(); ++i) {
    std::format_to(out,
                   R"({}{{"type": "Feature", "properties": {{"route": {}, "cost": {}}}, )"
                   R"("geometry": {{"type": "LineString", "coordinates": [)",
                   i == 0 ? "\n" : ",\n", i + 1, Decimal{routes[i].cost});
    for (std::size_t k = 0; k < positions(routes[i]); ++k, ++point) {
      std::format_to(out, "{}[{:.9f}, {:.9f}]", k == 0 ? "" : ", ", point->x, point->y);
    }
    text += "]}}";
  }
  return text + "\n]}\n";
}

}  // namespace

void check_route_output(const std::filesystem::path& path, const Map& map) {
  if (ending_of(path) == ".geojson" && (!map.georeference || map.georeference->crs.empty())) {
    throw file_error(path, "GeoJSON is in WGS 84, and the map has no coordinate system; use .csv");
  }
}

void write_routes(const std::filesystem::path& path, const Map& map,
                  std::span<const Route> routes) {
  check_output(path, route_endings);
  check_route_output(path, map);
  if (ending_of(path) == ".csv") return write_file(path, as_csv(map, routes));
  if (ending_of(path) == ".geojson") return write_file(path, as_geojson(*map.georeference, routes));
  Picture picture = map_picture(map);
  picture.draw_routes(routes);
  picture.write(path);
}

}  // namespace wayfield::maps
