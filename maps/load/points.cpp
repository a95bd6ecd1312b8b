#include "maps/load/points.hpp"

#include <algorithm>

#include "maps/files/table.hpp"
#include "maps/gdal/gdal.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

enum class Frame : std::uint8_t { cells, map, wgs84, unstated };

struct Columns {
  std::size_t x = 0;
  std::size_t y = 1;
  Frame frame = Frame::unstated;
  std::optional<std::size_t> label{};
  std::optional<std::size_t> start{};
  std::size_t width = 2;
};

std::optional<Columns> named_columns(const Fields& header) {
  using Names = std::initializer_list<std::string_view>;
  const auto pair = [&](Names x_names, Names y_names, Frame frame) -> std::optional<Columns> {
    const auto x = find_column(header, x_names);
    const auto y = find_column(header, y_names);
    if (!x || !y) return std::nullopt;
    return Columns{*x,
                   *y,
                   frame,
                   find_column(header, {"label", "id"}),
                   find_column(header, {"start"}),
                   header.size()};
  };
  if (auto columns = pair({"column", "col"}, {"row"}, Frame::cells)) return columns;
  if (auto columns = pair({"easting", "east"}, {"northing", "north"}, Frame::map)) return columns;
  if (auto columns = pair({"longitude", "lon", "long", "lng"}, {"latitude", "lat"}, Frame::wgs84)) {
    return columns;
  }
  return pair({"x"}, {"y"}, Frame::unstated);
}

std::optional<Cell> as_cell(Point point, Size size) {
  const auto x = whole_number(point.x);
  const auto y = whole_number(point.y);
  return x && y && size.contains({*x, *y}) ? std::optional(Cell{*x, *y}) : std::nullopt;
}

/// Plain x and y may be cells or map coordinates. They are taken as the one that fits the map.
Frame fitting_frame(const std::vector<Point>& points, const Map& map, const TextFile& file) {
  if (!map.georeference) return Frame::cells;
  const Size size = map.size();
  const auto is_cell = [&](Point point) { return as_cell(point, size).has_value(); };
  const auto is_place = [&](Point point) {
    return map.georeference->cell_at(point, size).has_value();
  };
  if (std::ranges::none_of(points, is_place) && is_cell(points[0])) return Frame::cells;
  if (!std::ranges::all_of(points, is_cell)) return Frame::map;
  throw file_error(file.path(),
                   "its points could be cells or map coordinates; name the columns column,row or "
                   "easting,northing");
}

Cell locate(Point point, Frame frame, const Map& map) {
  if (frame != Frame::cells) return cell_under(map, point);
  if (const auto cell = as_cell(point, map.size())) return *cell;
  throw InputError(std::format("{},{} is not a cell of the {} map", Decimal{point.x},
                               Decimal{point.y}, map.size()));
}

}  // namespace

bool read_points(const std::filesystem::path& path, const Map& map, Sources& sources,
                 const SourceOptions& options) {
  const bool start_values = options.start_values;
  const TextFile file(path);
  const Table table(file);
  std::optional<Columns> named;
  std::span<const Line> rows = table.rows();
  for (; !rows.empty() && !named; rows = rows.subspan(1)) {
    const Fields fields = table.fields_of(rows[0]);
    named = named_columns(fields);
    const auto numeric = [&](std::string_view field) { return table.number(rows[0], field); };
    if (!named && fields.size() > 1 && (numeric(fields[0]) || numeric(fields[1]))) break;
  }
  if (!named) {
    if (rows.empty()) return false;
    const auto width = std::ssize(table.fields_of(rows[0]));
    if (width >= map.size().width && std::ssize(rows) >= map.size().height) return false;
    if (width != 2 || rows.data() != table.rows().data()) {
      throw file.error(rows[0],
                       std::format("is neither on the map's {} grid nor points under a "
                                   "header x,y or column,row or easting,northing or lon,lat",
                                   map.size()));
    }
    if (rows.size() > 1 && table.fields_of(rows[0]) == Fields{"0", "1"}) {
      if (!options.header) {
        throw file.error(
            rows[0],
            std::format(
                "0,1 may name the columns or be a point; write a header such as x,y{}",
                map.family == Family::table ? "" : ", or give --header yes or --header no"));
      }
      if (*options.header) rows = rows.subspan(1);
    }
  }

  const Columns columns = named.value_or(Columns{});
  if (start_values && !columns.start) {
    throw file_error(path, "has no column named start, which --start-values needs");
  }
  std::vector<Line> lines;
  std::vector<double> starts;
  std::vector<Point> points;
  std::vector<std::optional<double>> labels;
  Fields fields;
  for (const Line& row : rows) {
    table.split(row, fields);
    if (fields.empty() || named_columns(fields)) continue;
    table.require_within(row, fields, columns.width);
    lines.push_back(row);
    starts.push_back(start_values ? table.number_at(row, fields, *columns.start) : 0);
    points.push_back(
        {table.number_at(row, fields, columns.x), table.number_at(row, fields, columns.y)});
    const bool labelled = columns.label && *columns.label < fields.size();
    labels.push_back(labelled ? table.number(row, fields[*columns.label]) : std::nullopt);
  }
  if (points.empty()) return true;

  const Frame frame =
      columns.frame == Frame::unstated ? fitting_frame(points, map, file) : columns.frame;
  if (frame == Frame::wgs84)
    gdal().from_wgs84(map.georeference ? map.georeference->crs : "", points);
  const bool all_labelled = !std::ranges::contains(labels, std::optional<double>());
  for (std::size_t i = 0; i < points.size(); ++i) {
    try {
      const Cell cell = locate(points[i], frame, map);
      if (const auto obstacle = obstacle_at(map, cell); !obstacle.empty() && !options.in_walls) {
        throw CellError("cell", cell, std::string(obstacle));
      }
      sources.add(cell, all_labelled ? labels[i] : std::nullopt, starts[i]);
    } catch (const InputError& error) {
      throw file.error(lines[i], error.what());
    }
  }
  return true;
}

}  // namespace wayfield::maps
