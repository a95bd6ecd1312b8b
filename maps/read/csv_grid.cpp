#include <algorithm>
#include <format>
#include <ranges>

#include "maps/read/formats.hpp"
#include "maps/read/number_rows.hpp"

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

/// Finds the numbers of a table among its titles, header, labels and margins.
class Layout {
 public:
  Layout(const Table& table, const MapOptions& options)
      : table_(table), options_(options), rows_(table.rows()) {
    take_headings();
    find_columns();
    settle_margins();
  }

  [[nodiscard]] Grid<double> read() const {
    Grid<double> cells = read_number_rows(table_, rows_, columns_);
    if (heading_.empty() && !options_.header) refuse_numbering(cells);
    return cells;
  }

 private:
  void refuse_numbering(const Grid<double>& cells) const {
    const auto counts = [](const auto& line) {
      double next = 0;
      return std::all_of(line.begin(), line.end(), [&](double cell) { return cell == next++; });
    };
    // Where it has one or two columns, an occupancy grid often starts so too.
    if (cells.rows() > 1 && counts(cells.row(0)) &&
        (cells.cols() > 2 || (cells != 0 && cells != 1).any())) {
      throw error(
          rows_[0],
          "0, 1, 2, ... may name the columns or be costs; give --header yes or --header no");
    }
    if (cells.rows() > 2 && cells.cols() > 1 && counts(cells.col(0))) {
      throw error(rows_[0],
                  "the first column, 0, 1, 2, ..., may name the rows; remove it, or give --header "
                  "no if it holds costs");
    }
  }

  [[nodiscard]] InputError error(const Line& row, std::string_view fault) const {
    return table_.file().error(row, fault);
  }

  [[nodiscard]] bool has_no_number(const Line& row, const Fields& fields) const {
    return std::ranges::none_of(
        fields, [&](std::string_view field) { return table_.number(row, field).has_value(); });
  }

  /// A title or a header. A row of data with a slip in it must not pass for one.
  [[nodiscard]] bool is_heading(const Line& row, const Fields& fields, std::size_t width) const {
    if (table_.number(row, fields[0])) return false;
    if (has_no_number(row, fields))
      return fields.size() != width || width == 1 || fields[0] != fields[1];
    if (!fields[0].empty() && fields.size() != width) return true;
    // Columns that are only numbered, beside one of row labels.
    const auto columns = std::span(fields).subspan(1);
    return options_.header != false && fields.size() >= width && names_row_labels(fields) &&
           (count_from(0, columns) || count_from(1, columns));
  }

  /// Leaves `rows_` at the first row after the last heading, be it empty or not.
  void take_headings() {
    // The middle row is the least likely to be a title, or cut short.
    const std::size_t usual_width = table_.fields_of(rows_[rows_.size() / 2]).size();
    const std::span<const Line> all = table_.rows_with_margins();
    rows_ = all;
    for (const Line& row : all) {
      const Fields fields = table_.fields_of(row);
      if (fields.empty()) continue;
      const bool heading = is_heading(row, fields, usual_width);
      const bool told = !heading && options_.header == true && heading_.size() != fields.size();
      if (!heading && !told) return;
      if (fields.size() <= 4 && fields.size() == usual_width && find_column(fields, {"x"}) &&
          find_column(fields, {"y"})) {
        throw error(row, "this is a list of points; a map has one row for each row of cells");
      }
      heading_ = fields;
      heading_row_ = row;
      rows_ = all.subspan(&row - all.data() + 1);
      if (told && !rows_.empty()) return;
    }
    throw error(table_.rows().back(), "there is no row of numbers");
  }

  void find_columns() {
    const auto filled = [&](const Line& row) { return !table_.fields_of(row).empty(); };
    const auto first = std::ranges::find_if(rows_, filled);
    const Line& row = first == rows_.end() ? rows_[0] : *first;
    const Fields fields = table_.fields_of(row);
    Fields written;
    table_.split_as_written(row, written);

    std::size_t width = options_.blanks == Blanks::wall ? written.size() : fields.size();
    const bool names = heading_.size() > 1 && has_no_number(heading_row_, heading_);
    if (heading_.size() >= fields.size() && heading_.size() <= written.size()) {
      width = heading_.size();
      columns_.skipped = width > 1 && names_row_labels(heading_) ? 1 : 0;
    } else if (names && heading_.size() + 1 == fields.size() && rows_count_from_one()) {
      // R's write.table gives the column of labels no name.
      columns_.skipped = 1;
    } else if (names && heading_.size() < fields.size() && options_.header != false) {
      throw error(row,
                  "the rows are longer than the header; mend them, or give --header no if that is "
                  "only a title");
    } else {
      // Empty rows under a title only set it off.
      if (!heading_.empty()) rows_ = rows_.subspan(&row - rows_.data());
      heading_.clear();
      if (written.size() > fields.size() && !options_.blanks) {
        throw error(row, std::format("the last field is empty; {}", blanks_advice));
      }
    }
    columns_.width = static_cast<std::int64_t>(width - columns_.skipped);
    columns_.blanks_are_walls = options_.blanks == Blanks::wall;
  }

  [[nodiscard]] bool rows_count_from_one() const {
    return std::ranges::all_of(std::views::enumerate(rows_), [&](auto numbered) {
      const Fields fields = table_.fields_of(std::get<1>(numbered));
      return !fields.empty() && fields[0] == std::to_string(std::get<0>(numbered) + 1);
    });
  }

  void settle_margins() {
    if (options_.blanks == Blanks::wall) return;
    const auto is_margin = [&](const Line& row) {
      const bool empty = table_.fields_of(row).empty();
      if (!empty || options_.blanks) return empty;
      throw error(row, std::format("the row has only empty fields; {}", blanks_advice));
    };
    while (!rows_.empty() && is_margin(rows_.front())) rows_ = rows_.subspan(1);
    while (!rows_.empty() && is_margin(rows_.back())) rows_ = rows_.first(rows_.size() - 1);
    if (rows_.empty()) throw error(heading_row_, "there is no row of numbers");

    if (!options_.blanks) return;
    std::int64_t margin = columns_.width - 1;
    for (const Line& row : rows_) {
      const Fields fields = table_.fields_of(row);
      auto cells = fields | std::views::drop(columns_.skipped);
      margin =
          std::min(margin, std::ranges::find_if_not(cells, std::ranges::empty) - cells.begin());
    }
    columns_.skipped += margin;
    columns_.width -= margin;
  }

  const Table& table_;
  const MapOptions& options_;
  std::span<const Line> rows_;
  /// The names of the columns, if they have any.
  Fields heading_;
  Line heading_row_;
  NumberColumns columns_;
};

}  // namespace

Raster read_csv_grid(const TextFile& file, const MapOptions& options) {
  const Table table(file);
  return {.cells = Layout(table, options).read(), .family = Family::table, .from_text = true};
}

}  // namespace wayfield::maps
