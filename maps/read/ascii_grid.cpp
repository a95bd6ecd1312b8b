// ESRI ASCII grids. GDAL's reader takes any word that is not a number for 0, which here would be
// free terrain, and does not notice ragged rows.
#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <map>

#include "maps/gdal/gdal.hpp"
#include "maps/read/formats.hpp"
#include "maps/read/number_rows.hpp"

namespace wayfield::maps {
namespace {

constexpr auto keys =
    std::to_array<std::string_view>({"ncols", "nrows", "xllcorner", "yllcorner", "xllcenter",
                                     "yllcenter", "cellsize", "dx", "dy", "nodata_value"});

using Header = std::map<std::string, double, std::less<>>;

/// Takes the header's lines off the front of `rows`.
Header take_header(Table& table, std::span<const Line>& rows) {
  Header header;
  for (; !rows.empty(); rows = rows.subspan(1)) {
    const Fields fields = table.fields_of(rows[0]);
    if (fields.size() != 2 || table.number(rows[0], fields[0])) break;
    const std::string key = lower_case(fields[0]);
    if (!std::ranges::contains(keys, key)) {
      throw table.file().error(rows[0], excerpt(fields[0]) + " is not a key of an ESRI ASCII grid");
    }
    if (key == "nodata_value" && !table.number(rows[0], fields[1]))
      table.add_unknown_word(fields[1]);
    const double value = table.number_at(rows[0], fields, 1);
    const bool counts = key == "ncols" || key == "nrows";
    const bool measures = key == "cellsize" || key == "dx" || key == "dy";
    if ((key != "nodata_value" && !std::isfinite(value)) || (measures && value <= 0) ||
        (counts && !parse_extent(fields[1]))) {
      throw table.file().error(rows[0], std::format("{} cannot be {}", key, excerpt(fields[1])));
    }
    if (!header.emplace(key, value).second) throw table.file().error(rows[0], key + " is repeated");
  }
  return header;
}

/// The format lets a writer break its lines anywhere.
Grid<double> read_wrapped(const Table& table, std::span<const Line> rows, Size size) {
  // A file too short for its header is only counted, for the message.
  const bool may_fit = size.cells() <= table.file().byte_count();
  Grid<double> cells = may_fit ? allocate_grid<double>(size) : Grid<double>();
  std::int64_t count = 0;
  Fields fields;
  for (const Line& row : rows) {
    table.split(row, fields);
    if (count + std::ssize(fields) > size.cells()) {
      throw table.file().error(row, "there are more values than the header's " + to_string(size));
    }
    for (std::int64_t i = 0; may_fit && i < std::ssize(fields); ++i) {
      cells(count + i) = table.number_at(row, fields, i);
    }
    count += std::ssize(fields);
  }
  if (count < size.cells()) {
    throw table.file().error(table.rows().back(),
                             std::format("is truncated: it ends after {} of the header's {} values",
                                         count, size.cells()));
  }
  return cells;
}

std::string crs_beside(const std::filesystem::path& path) {
  for (const char* ending : {".prj", ".PRJ"}) {
    const std::filesystem::path prj = without_gz(path).replace_extension(ending);
    if (std::filesystem::exists(prj)) return gdal(prj).read_prj(prj);
  }
  return {};
}

}  // namespace

Raster read_ascii_grid(const TextFile& file) {
  Table table(file, ' ');
  std::span<const Line> rows = table.rows();
  const Header header = take_header(table, rows);
  const auto value = [&](std::string_view key) {
    if (const auto found = header.find(key); found != header.end()) return found->second;
    throw file.error(rows.empty() ? table.rows().back() : rows[0],
                     std::format("the header ends without {}", key));
  };
  const auto extent = [&](std::string_view key) {
    return static_cast<std::int64_t>(std::min(value(key), 1e18));
  };
  const std::int64_t width = extent("ncols");
  const Size size = promised_size(file.path(), width, extent("nrows"), sizeof(double));

  const double dx = value(header.contains("dx") ? "dx" : "cellsize");
  const double dy = value(header.contains("dy") ? "dy" : "cellsize");
  const double left =
      header.contains("xllcenter") ? value("xllcenter") - dx / 2 : value("xllcorner");
  const double bottom =
      header.contains("yllcenter") ? value("yllcenter") - dy / 2 : value("yllcorner");
  Grid<double> cells = std::ssize(rows) == size.height
                           ? read_number_rows(table, rows, {.width = size.width})
                           : read_wrapped(table, rows, size);
  constexpr double default_nodata = -9999;
  std::optional<double> nodata;
  if (header.contains("nodata_value")) nodata = value("nodata_value");
  if (!nodata && (cells == default_nodata).any()) nodata = default_nodata;
  return {
      .cells = std::move(cells),
      .nodata = nodata,
      .family = Family::gis,
      .georeference =
          Georeference{{left, dx, 0, bottom + dy * size.height, 0, -dy}, crs_beside(file.path())},
      .from_text = true,
  };
}

}  // namespace wayfield::maps
