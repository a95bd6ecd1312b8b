#pragma once

#include <initializer_list>
#include <span>

#include "maps/files/text_file.hpp"

namespace wayfield::maps {

/// A text file as rows of fields, the way spreadsheets and scripts save them. It works out the
/// separator and the decimal mark, and leaves out `#` comments. The file must outlive it.
class Table {
 public:
  /// A `separator` of ' ' stands for any run of spaces and tabs.
  explicit Table(const TextFile& file, std::optional<char> separator = std::nullopt);

  [[nodiscard]] const TextFile& file() const { return file_; }
  /// At least one; the first and the last hold a field.
  [[nodiscard]] std::span<const Line> rows() const { return rows_; }

  /// Replaces `fields` with the row's, trimmed and unquoted, less the empty ones at its end.
  void split(const Line& row, Fields& fields) const;
  [[nodiscard]] Fields fields_of(const Line& row) const;

  /// A field's number. "NA", "missing" and "wall" are infinity. Throws InputError if a mark in it
  /// could as well separate thousands.
  [[nodiscard]] std::optional<double> number(const Line& row, std::string_view field) const;

  /// The same for a field that has to be there, and a number.
  [[nodiscard]] double number_at(const Line& row, const Fields& fields, std::size_t column) const;

 private:
  void survey_decimal_marks();

  const TextFile& file_;
  std::vector<Line> rows_;
  char separator_ = ' ';
  /// Whether the mark in "1,000" or "1.000" is known to be a decimal one.
  bool decimal_comma_ = false;
  bool decimal_point_ = true;
};

/// The column with the first of `names`, which are in lower case, that the header has.
[[nodiscard]] std::optional<std::size_t> find_column(const Fields& header,
                                                     std::initializer_list<std::string_view> names);

}  // namespace wayfield::maps
