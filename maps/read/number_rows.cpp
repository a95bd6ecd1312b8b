#include "maps/read/number_rows.hpp"

#include <algorithm>
#include <format>

#include "maps/system/row_bands.hpp"

namespace wayfield::maps {

Grid<double> read_number_rows(const Table& table, std::span<const Line> rows,
                              NumberColumns columns) {
  const std::size_t wanted = columns.skipped + columns.width;
  const auto split = [&](const Line& row, Fields& fields) {
    table.split(row, fields);
    if (fields.size() == wanted) return;
    const std::size_t filled = fields.size();
    table.split_as_written(row, fields);
    if (filled < wanted && fields.size() >= wanted) return;
    throw table.file().error(
        row, std::format("the row's length is {}, not {}",
                         std::max(filled, columns.skipped) - columns.skipped, columns.width));
  };
  // Find a short row before setting memory aside for cells that the file cannot hold.
  for (Fields fields; const Line& row : rows) {
    if (std::ssize(row.text) < columns.width) split(row, fields);
  }
  const Size size =
      promised_size(table.file().path(), columns.width, std::ssize(rows), sizeof(double));
  Grid<double> cells = allocate_grid<double>(size);
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    Fields fields;
    for (std::int32_t y = begin; y < end; ++y) {
      split(rows[y], fields);
      for (std::int32_t x = 0; x < size.width; ++x) {
        const std::size_t column = columns.skipped + x;
        if (fields[column].empty() && !columns.blanks_are_walls) {
          throw table.file().error(rows[y],
                                   std::format("field {} is empty; {}", column + 1, blanks_advice));
        }
        cells(y, x) = fields[column].empty() ? no_value : table.number_at(rows[y], fields, column);
      }
    }
  });
  return cells;
}

}  // namespace wayfield::maps
