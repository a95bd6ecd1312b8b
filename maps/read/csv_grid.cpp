#include <algorithm>
#include <format>

#include "maps/read/formats.hpp"
#include "maps/system/row_bands.hpp"

namespace wayfield::maps {
namespace {

/// Whether the fields are 0, 1, 2, ..., as pandas names columns that have no names.
bool count_from(int first, std::span<const std::string_view> fields) {
  return std::ranges::all_of(
      fields, [&](std::string_view field) { return parse_number(field) == first++; });
}

/// Whether a header's first field stands over row labels, as pandas and R write them.
bool names_row_labels(const Fields& header) {
  return find_column(header, {"", "row", "index", "id", "y", "y/x", "y\\x", "unnamed: 0"}) == 0U;
}

/// A title or a header. A row of data with a slip in it must not pass for one.
bool is_heading(const Table& table, const Line& row, const Fields& fields, std::size_t width) {
  const auto numeric = [&](std::string_view field) { return table.number(row, field).has_value(); };
  if (fields.empty()) return true;
  if (numeric(fields[0])) return false;
  if (fields.size() != width) return !fields[0].empty() || std::ranges::none_of(fields, numeric);
  if (std::ranges::none_of(fields, numeric)) return width == 1 || fields[0] != fields[1];
  const auto columns = std::span(fields).subspan(1);
  return names_row_labels(fields) && (count_from(0, columns) || count_from(1, columns));
}

}  // namespace

Grid<double> read_number_rows(const Table& table, std::span<const Line> rows, std::int64_t width,
                              std::size_t labels) {
  const auto require_width = [&](const Line& row, const Fields& fields) {
    const std::int64_t count = std::ssize(fields) - static_cast<std::int64_t>(labels);
    if (count == width) return;
    throw table.file().error(
        row, fields.empty() ? "the row has only empty fields; delete it, or write walls as inf"
                            : std::format("the row's length is {}, not {}", count, width));
  };
  // Find a short row before setting memory aside for cells that the file cannot hold.
  for (const Line& row : rows) {
    if (std::ssize(row.text) < width) require_width(row, table.fields_of(row));
  }
  const Size size = promised_size(table.file().path(), width, std::ssize(rows), sizeof(double));
  Grid<double> cells = allocate_grid<double>(size);
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    Fields fields;
    for (std::int32_t y = begin; y < end; ++y) {
      table.split(rows[y], fields);
      require_width(rows[y], fields);
      for (std::int32_t x = 0; x < size.width; ++x) {
        cells(y, x) = table.number_at(rows[y], fields, labels + x);
      }
    }
  });
  return cells;
}

Raster read_csv_grid(const TextFile& file, std::optional<bool> header) {
  const Table table(file);
  std::span<const Line> rows = table.rows();
  // The middle row is the least likely to be a title, or cut short.
  const std::size_t usual_width = table.fields_of(rows[rows.size() / 2]).size();

  Fields heading;
  Fields fields;
  for (; !rows.empty(); rows = rows.subspan(1)) {
    table.split(rows[0], fields);
    if (!is_heading(table, rows[0], fields, usual_width)) break;
    if (fields.size() <= 4 && find_column(fields, {"x"}) && find_column(fields, {"y"}) &&
        fields.size() == usual_width) {
      throw file.error(rows[0],
                       "this is a list of points; a map has one row for each row of cells");
    }
    if (!fields.empty()) heading = fields;
  }
  const bool headed = heading.size() == fields.size();
  if (!rows.empty() && !headed && header == true) {
    rows = rows.subspan(1);
  } else if (!headed && !header && rows.size() > 1 && fields.size() > 2 && count_from(0, fields)) {
    throw file.error(
        rows[0], "0, 1, 2, ... may name the columns or be costs; give --header yes or --header no");
  }
  if (rows.empty()) throw file.error(table.rows().back(), "there is no row of numbers");

  const std::size_t labels = headed && fields.size() > 1 && names_row_labels(heading) ? 1 : 0;
  const auto width = static_cast<std::int64_t>(fields.size() - labels);
  return {.cells = read_number_rows(table, rows, width, labels), .from_text = true};
}

}  // namespace wayfield::maps
