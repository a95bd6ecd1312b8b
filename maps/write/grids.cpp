#include "maps/write/grids.hpp"

#include <cmath>

#include "maps/files/input_file.hpp"
#include "maps/files/sidecars.hpp"
#include "maps/gdal/gdal.hpp"
#include "maps/inspect/find_cell.hpp"
#include "maps/model/narrow.hpp"
#include "maps/pictures/scenes.hpp"
#include "maps/write/text_rows.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

template <class T>
void write_npy(const std::filesystem::path& path, GridView<T> cells) {
  const char kind = std::is_floating_point_v<T> ? 'f' : (std::is_signed_v<T> ? 'i' : 'u');
  const std::string dictionary =
      std::format("{{'descr': '{}{}{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                  sizeof(T) == 1 ? '|' : '<', kind, sizeof(T), cells.rows(), cells.cols());
  OutputFile file(path);
  // Version 1.0, and a header of 118 bytes, so that the cells start at byte 128.
  file.write(std::string_view("\x93NUMPY\x01\x00\x76\x00", 10));
  file.write(std::format("{:117}\n", dictionary));
  const Eigen::Index rows = cells.outerStride() == cells.cols() ? cells.rows() : 1;
  for (Eigen::Index y = 0; y < cells.rows(); y += rows) {
    file.write(
        {reinterpret_cast<const char*>(cells.row(y).data()), rows * cells.cols() * sizeof(T)});
  }
  file.commit();
}

void write_text(const std::filesystem::path& path, std::string_view header, const CostView& cells,
                const RowFormat& format) {
  OutputFile file(path);
  file.write(header);
  write_rows(file, cells, format);
  file.commit();
}

/// Real cells need a mark for infinity; whole ones have only their own wall value, if it fits.
std::optional<double> nodata_of(const CostView& cells) {
  return cells.visit([&]<class T>(GridView<T>) -> std::optional<double> {
    if (std::is_floating_point_v<T>) {
      return cells.wall() && std::isfinite(static_cast<float>(*cells.wall())) ? cells.wall()
                                                                              : -9999;
    }
    const double wall = cells.wall().value_or(0.5);
    const bool fits = wall >= std::numeric_limits<T>::lowest() &&
                      wall <= std::numeric_limits<T>::max() && wall == std::floor(wall);
    return fits ? cells.wall() : std::nullopt;
  });
}

bool describes(const std::filesystem::path& prj, const std::string& crs) try {
  return gdal().same_crs(gdal().read_prj(prj), crs);
} catch (const InputError&) {
  return false;
}

void write_ascii_grid(const std::filesystem::path& path, const CostView& cells,
                      const std::optional<Georeference>& georeference) {
  const Size size = cells.size();
  const Georeference place =
      georeference.value_or(Georeference{{0, 1, 0, 1.0 * size.height, 0, -1}});
  const auto [left, dx, x_turn, top, y_turn, minus_dy] = place.transform;
  if (x_turn != 0 || y_turn != 0 || dx <= 0 || minus_dy >= 0) {
    throw file_error(path, "an ASCII grid cannot be rotated or flipped, as this map is; use .tif");
  }
  // Many programs know only `cellsize`, so it also serves where the sides differ by rounding alone.
  const std::string sides = std::abs(dx + minus_dy) <= 1e-14 * dx
                                ? std::format("cellsize {}", Decimal{dx})
                                : std::format("dx {}\ndy {}", Decimal{dx}, Decimal{-minus_dy});
  std::string nodata = to_string(Decimal{nodata_of(cells).value_or(-9999)});
  // GDAL reads a grid without a decimal point as 32-bit integers, and lets larger ones wrap around.
  const auto is_too_large = [](Cell, double value) {
    return value != infinity && std::abs(value) >= 0x1p31;
  };
  if (nodata.find_first_of(".e") == std::string::npos && find_cell(cells, is_too_large))
    nodata += ".0";
  const std::string prj = place.crs.empty() ? "" : gdal().prj_text(place.crs);
  const auto prj_path = std::filesystem::path(path).replace_extension(".prj");
  auto stale = stale_sidecars(path, true);
  const bool prj_holds = !prj.empty() && exists(prj_path) && describes(prj_path, place.crs);
  if (exists(prj_path) && !prj_holds) {
    require_own_sidecar(path, prj_path);
    stale.push_back(prj_path);
  }
  write_text(path,
             std::format("ncols {}\nnrows {}\nxllcorner {}\nyllcorner {}\n{}\nNODATA_value {}\n",
                         size.width, size.height, Decimal{left},
                         Decimal{top + minus_dy * size.height}, sides, nodata),
             cells, number_rows(' ', nodata));
  remove_all_of(stale);
  if (!prj.empty() && !prj_holds) write_file(prj_path, prj);
}

void write_geotiff(const std::filesystem::path& path, const CostView& cells,
                   const std::optional<Georeference>& georeference) {
  const auto stale = stale_sidecars(path, georeference.has_value());
  OutputFile file(path);
  gdal(path).write_geotiff(file, cells, nodata_of(cells), georeference);
  file.commit();
  remove_all_of(stale);
  // GDAL keeps here a coordinate system that GeoTIFF cannot hold.
  const std::string notes = file.draft().string() + ".aux.xml";
  if (std::filesystem::exists(notes)) std::filesystem::rename(notes, path.string() + ".aux.xml");
}

/// The formats that know only walls and open cells.
void write_walls(const std::filesystem::path& path, const CostView& costs) {
  const std::string ending = ending_of(path);
  if (const auto cell = find_priced_cell(costs)) {
    throw file_error(path, std::format("{} holds only walls and cells of cost 1, but cell {} costs "
                                       "{}; use .npy, .csv, .tif or .asc",
                                       ending, *cell, Decimal{costs.at(*cell)}));
  }
  const auto write = [&](std::string_view header, char open, char wall, std::string_view row_end) {
    write_text(path, header, costs, [&](std::span<const double> row, std::string& text) {
      for (const double cost : row) text += cost == infinity ? wall : open;
      text += row_end;
    });
  };
  const auto [width, height] = costs.size();
  if (ending == ".txt") return write("", '.', '#', "\n");
  if (ending == ".pgm") return write(std::format("P5\n{} {}\n255\n", width, height), '\xff', 0, "");
  write(std::format("type octile\nheight {}\nwidth {}\nmap\n", height, width), '.', '@', "\n");
}

}  // namespace

void write_grid(const std::filesystem::path& path, const CostView& cells,
                const std::optional<Georeference>& georeference) {
  const std::string ending = ending_of(path);
  if (ending == ".npy") return cells.visit([&](auto view) { write_npy(path, view); });
  if (ending == ".asc") return write_ascii_grid(path, cells, georeference);
  if (ending == ".csv") {
    const CostView stored = cells.visit([](auto view) { return CostView(view); });
    return write_text(path, "", stored, number_rows(',', "inf"));
  }
  check_output(path, grid_endings);
  write_geotiff(path, cells, georeference);
}

void write_map(const std::filesystem::path& path, const Map& map) {
  check_output(path, map_endings);
  const std::string ending = ending_of(path);
  const CostView costs = map.costs();
  if (ending == ".txt" || ending == ".map" || ending == ".pgm") return write_walls(path, costs);
  if (ending == ".png") return map_picture(map, Zoom::none).write(path);
  if (ending == ".csv") return write_text(path, "", costs, number_rows(',', "inf"));
  if (ending == ".npy" && map.wall &&
      find_cell(costs, [](Cell, double cost) { return cost == infinity; })) {
    return write_grid(path, with_infinite_walls(costs).costs());
  }
  write_grid(path, costs, map.georeference);
}

}  // namespace wayfield::maps
