#pragma once

#include <initializer_list>
#include <span>

#include "maps/files/text_file.hpp"

namespace wayfield::maps {

/// A cell that a table gives no value. It is a wall, like infinity, but was not chosen to be one.
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

/// A text file as rows of fields, the way spreadsheets and scripts save them. It works out the
/// separator and the decimal mark, and leaves out `#` comments. The file must outlive it.
class Table {
 public:
  /// A `separator` of ' ' stands for any run of spaces and tabs.
  explicit Table(const TextFile& file, std::optional<char> separator = std::nullopt);
  Table(const Table&) = delete;

  [[nodiscard]] const TextFile& file() const { return file_; }
  /// At least one; the first and the last hold a field.
  [[nodiscard]] std::span<const Line> rows() const { return rows_; }
  /// With the rows of empty fields before and after those.
  [[nodiscard]] std::span<const Line> rows_with_margins() const { return all_rows_; }

  /// Replaces `fields` with the row's, trimmed and unquoted, less the empty ones at its end.
  void split(const Line& row, Fields& fields) const;
  /// The same, with those empty ones.
  void split_as_written(const Line& row, Fields& fields) const;
  [[nodiscard]] Fields fields_of(const Line& row) const;

  /// A field's number. "wall" is infinity, and "NA", "null" and their like are `no_value`. Throws
  /// InputError if a mark in it could as well separate thousands.
  [[nodiscard]] std::optional<double> number(const Line& row, std::string_view field) const;

  /// The same for a field that has to be there, and a number.
  [[nodiscard]] double number_at(const Line& row, const Fields& fields, std::size_t column) const;

  /// Makes `word` stand for `no_value` too.
  void add_unknown_word(std::string_view word) { unknown_words_.push_back(lower_case(word)); }

  /// Throws InputError if the row has more fields than its header, as decimal commas give it.
  void require_within(const Line& row, const Fields& fields, std::size_t header_width) const;

 private:
  void gather_rows(std::span<const Line> lines);
  void survey_decimal_marks();

  const TextFile& file_;
  std::vector<Line> all_rows_;
  std::span<const Line> rows_;
  std::vector<std::string> unknown_words_{"na", "missing", "null"};
  char separator_ = ' ';
  /// Whether the mark in "1,000" or "1.000" is known to be a decimal one.
  bool decimal_comma_ = false;
  bool decimal_point_ = true;
};

/// The column with the first of `names`, which are in lower case, that the header has.
[[nodiscard]] std::optional<std::size_t> find_column(const Fields& header,
                                                     std::initializer_list<std::string_view> names);

}  // namespace wayfield::maps
