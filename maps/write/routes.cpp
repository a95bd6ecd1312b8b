#include "maps/write/routes.hpp"

#include <cmath>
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

/// A route in longitude and latitude, cut where it crosses the antimeridian (RFC 7946, 3.1.9).
std::vector<std::vector<Point>> lines_of(std::span<const Point> points) {
  std::vector<std::vector<Point>> lines(1);
  for (Point point : points) {
    point.x = std::remainder(point.x, 360);
    if (!lines.back().empty() && std::abs(point.x - lines.back().back().x) > 180) {
      const Point last = lines.back().back();
      const double edge = std::copysign(180, last.x);
      const double share = last.x == edge ? 0 : (edge - last.x) / (point.x + 2 * edge - last.x);
      const double latitude = std::lerp(last.y, point.y, share);
      lines.back().push_back({edge, latitude});
      lines.push_back({{-edge, latitude}});
    }
    lines.back().push_back(point);
  }
  // A line needs two positions, even where a route has one cell.
  if (points.size() == 1) lines[0].push_back(lines[0][0]);
  return lines;
}

std::string as_geometry(std::span<const Point> points) {
  std::vector<std::string> lines;
  for (const std::vector<Point>& line : lines_of(points)) {
    std::vector<std::string> positions;
    positions.reserve(line.size());
    for (const auto [x, y] : line) positions.push_back(std::format("[{:.9f}, {:.9f}]", x, y));
    lines.push_back("[" + joined(positions, ", ") + "]");
  }
  if (lines.size() == 1)
    return std::format(R"({{"type": "LineString", "coordinates": {}}})", lines[0]);
  return std::format(R"({{"type": "MultiLineString", "coordinates": [{}]}})", joined(lines, ", "));
}

std::string as_geojson(const Georeference& place, std::span<const Route> routes) {
  std::vector<Point> points;
  for (const Route& route : routes) {
    for (const Cell cell : route.cells) points.push_back(place.centre_of(cell));
  }
  gdal().to_wgs84(place.crs, points);

  std::vector<std::string> features;
  for (std::span<const Point> rest = points; const Route& route : routes) {
    features.push_back(std::format(
        R"({{"type": "Feature", "properties": {{"route": {}, "cost": {}}}, "geometry": {}}})",
        features.size() + 1, Decimal{route.cost}, as_geometry(rest.first(route.cells.size()))));
    rest = rest.subspan(route.cells.size());
  }
  return "{\"type\": \"FeatureCollection\", \"features\": [\n" + joined(features, ",\n") + "\n]}\n";
}

}  // namespace

void check_route_output(const std::filesystem::path& path, const Map& map) {
  if (ending_of(path) == ".geojson" && (!map.georeference || map.georeference->crs.empty())) {
    throw file_error(path,
                     "GeoJSON is in WGS 84, and the map has no coordinate system; name it with "
                     "--crs, or use .csv");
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
