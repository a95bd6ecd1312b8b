#include "maps/load/sources.hpp"

#include "maps/gdal/gdal.hpp"
#include "maps/inspect/find_cell.hpp"
#include "maps/load/points.hpp"
#include "maps/read/formats.hpp"
#include "maps/system/row_bands.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

void require_same_grid(const Raster& raster, const Map& map, const std::filesystem::path& path) {
  const auto refusal = [&](std::string_view cause) {
    return file_error(path, std::format("lies on another grid than the map: {}", cause));
  };
  const Size size = raster.values().size();
  if (size != map.size()) {
    throw refusal(std::format("it is {} and the map {}", size, map.size()));
  }
  if (!raster.georeference || !map.georeference) return;
  if (!map.georeference->aligned_with(*raster.georeference, size)) {
    throw refusal("its origin or its cell size differs");
  }
  const std::string& ours = map.georeference->crs;
  const std::string& theirs = raster.georeference->crs;
  if (!ours.empty() && !theirs.empty() && ours != theirs && !gdal().same_crs(ours, theirs)) {
    throw refusal("its coordinate system differs");
  }
}

void add_marked_cells(const std::filesystem::path& path, const Map& map, Sources& sources,
                      const SourceOptions& options) {
  const bool start_values = options.start_values;
  const Raster raster = read_raster(path, {.header = options.header, .blanks = options.blanks});
  sources.files.append_range(raster.files);
  if (raster.content == Raster::Content::characters) {
    throw file_error(path, "holds characters, but a raster of sources needs numbers");
  }
  require_same_grid(raster, map, path);
  const CostView values = raster.values();
  const CostView costs = map.costs();
  // 0 is a start like any other where nodata, and not 0, marks the open cells without a source.
  bool zero_is_a_start = false;
  for_each_cell(values, [&](Cell cell, double value) {
    zero_is_a_start =
        zero_is_a_start || (start_values && value == infinity && costs.at(cell) < infinity);
  });
  for_each_cell(values, [&](Cell cell, double value) {
    if (value == infinity || (value == 0 && !(zero_is_a_start && costs.at(cell) < infinity)))
      return;
    start_values ? sources.add(cell, std::nullopt, value) : sources.add(cell, value);
  });
}

}  // namespace

void Sources::check_labels() const {
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (whole_number(labels[i]).value_or(-1) >= 0) continue;
    throw CellError("source", cells[i],
                    std::format("is labelled {}, but a nearest source needs a whole number from 0 "
                                "to 2147483647",
                                Decimal{labels[i]}));
  }
}

void Sources::relabel(Grid<std::int32_t>& nearest) const {
  for_each_band(size_of(nearest), [&](std::int32_t begin, std::int32_t end) {
    for (std::int32_t& index : std::span(&nearest(begin, 0), (end - begin) * nearest.cols())) {
      if (index >= 0) index = static_cast<std::int32_t>(labels[index]);
    }
  });
}

std::string_view obstacle_at(const Map& map, Cell cell) {
  if (map.costs().at(cell) != infinity) return "";
  return map.unexplored.size() > 0 && map.unexplored(cell.y, cell.x)
             ? "is in unexplored space, which is a wall without --unknown free"
             : "is on a wall";
}

Cell cell_under(const Map& map, Point point) {
  if (!map.georeference) throw InputError("the map has no coordinates, only cells");
  const Size size = map.size();
  if (const auto cell = map.georeference->cell_at(point, size)) return *cell;
  const Point first = map.georeference->centre_of({0, 0});
  const Point last = map.georeference->centre_of({size.width - 1, size.height - 1});
  const auto could_be_degrees = [](Point place) {
    return std::abs(place.x) <= 180 && std::abs(place.y) <= 180;
  };
  throw InputError(std::format(
      "the point {},{} is off the map, whose cells run from {:.10g},{:.10g} to {:.10g},{:.10g}{}",
      Decimal{point.x}, Decimal{point.y}, first.x, first.y, last.x, last.y,
      could_be_degrees(point) && !could_be_degrees(first)
          ? "; it looks like longitude and latitude, which --sources takes under the header lon,lat"
          : ""));
}

void read_sources(const std::filesystem::path& path, const Map& map, Sources& sources,
                  SourceOptions options) {
  // The options are then about the map, and must not cost this file its first row.
  if (map.family == Family::table) options.header.reset();
  sources.files.push_back(path);
  const std::size_t before = sources.cells.size();
  const std::string ending = ending_of(without_gz(path));
  const bool table = ending == ".csv" || ending == ".tsv" || ending == ".txt";
  if (!table || !read_points(path, map, sources, options)) {
    add_marked_cells(path, map, sources, options);
  }
  if (sources.cells.size() == before) throw file_error(path, "holds no source");
}

}  // namespace wayfield::maps
