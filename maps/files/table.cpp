#include "maps/files/table.hpp"

#include <algorithm>
#include <cctype>
#include <format>

#include "wayfield/grid.hpp"

namespace wayfield::maps {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool holds_unquoted(std::string_view text, char wanted) {
  bool quoted = false;
  return std::ranges::any_of(text, [&](char letter) {
    quoted ^= letter == '"';
    return letter == wanted && !quoted;
  });
}

/// Titles come first and may hold anything, so the last rows decide. The comma comes late because
/// it may be a decimal mark.
char likely_separator(std::span<const Line> rows) {
  const auto last_rows = rows.last(std::min<std::size_t>(rows.size(), 16));
  const auto holds = [](char separator) {
    return [=](const Line& row) { return holds_unquoted(row.text, separator); };
  };
  for (const char separator : {'\t', ';', '|', ','}) {
    if (2 * std::ranges::count_if(last_rows, holds(separator)) > std::ssize(last_rows))
      return separator;
  }
  // A last row of one field says nothing, and may be what is left of a longer one.
  const auto witnesses = words_of(rows.back().text).size() == 1 ? rows : rows.last(1);
  for (const char separator : {';', '|', ','}) {
    if (std::ranges::any_of(witnesses, holds(separator))) return separator;
  }
  return ' ';
}

/// Whether a field is still in quotes at the end of a line, given whether it was at its start. A
/// quote in the middle of a field, as in 5" pipe, opens nothing.
bool ends_in_quotes(std::string_view line, bool quoted) {
  for (std::size_t at = line.find('"'); at != nowhere; at = line.find('"', at + 1)) {
    quoted = !quoted && (at == 0 || std::string_view(",;|\t \"").contains(line[at - 1]));
  }
  return quoted;
}

/// "# costs in minutes" is a comment, but "#N/A,2", "# 1 1" and "# wall" are rows.
bool is_comment(const Line& line) {
  const std::string_view text = trimmed(line.text);
  if (!text.starts_with("# ")) return false;
  const std::string_view rest = trimmed(text.substr(1));
  return std::isalpha(static_cast<unsigned char>(rest[0])) != 0 && lower_case(rest) != "wall";
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// Whether `mark` could be separating thousands, as in "12,345".
bool looks_grouped(std::string_view field, char mark) {
  if (field.starts_with('-')) field.remove_prefix(1);
  if (field.size() < 5 || field.size() > 7 || field[0] == '0') return false;
  const std::size_t at = field.size() - 4;
  return field[at] == mark && all_digits(field.substr(0, at)) && all_digits(field.substr(at + 1));
}

std::optional<double> parse_with_comma(std::string_view field) {
  std::string pointed(field);
  std::ranges::replace(pointed, ',', '.');
  return parse_number(pointed);
}

}  // namespace

Table::Table(const TextFile& file, std::optional<char> separator) : file_(file) {
  const std::string_view first = file.lines()[0].text;
  if (first.starts_with("sep=")) separator = first.size() > 4 ? first[4] : '\t';
  gather_rows(file.lines());
  separator_ = separator ? *separator : likely_separator(rows_);
  if (separator_ == '\t') gather_rows(file.lines_with_tabs());
  survey_decimal_marks();
}

void Table::gather_rows(std::span<const Line> lines) {
  all_rows_.clear();
  bool quoted = false;
  for (const Line& line : lines) {
    if (quoted) {
      all_rows_.back().text = {all_rows_.back().text.begin(), line.text.end()};
    } else if (is_comment(line) || (all_rows_.empty() && line.text.starts_with("sep="))) {
      continue;
    } else {
      all_rows_.push_back(line);
    }
    quoted = ends_in_quotes(line.text, quoted);
  }
  if (quoted) throw file_.error(all_rows_.back(), "a quote opens here and is never closed");

  const auto filled = [](const Line& row) {
    return row.text.find_first_not_of(",;| \t\"") != nowhere;
  };
  const auto first = std::ranges::find_if(all_rows_, filled);
  if (first == all_rows_.end()) throw file_error(file_.path(), "holds no values");
  rows_ = {first, std::ranges::find_last_if(all_rows_, filled).begin() + 1};
}

void Table::survey_decimal_marks() {
  bool comma_proven = false;
  bool point_proven = false;
  const char sign_of_commas = separator_ == ',' ? '"' : ',';
  if (separator_ != ';' && std::ranges::none_of(rows_, [&](const Line& row) {
        return row.text.find(sign_of_commas) != nowhere;
      })) {
    return;
  }
  Fields fields;
  for (const Line& row : rows_) {
    split(row, fields);
    for (const std::string_view field : fields) {
      const auto proves = [&](char mark) {
        return field.find(mark) != nowhere && !looks_grouped(field, mark) &&
               parse_with_comma(field);
      };
      comma_proven = comma_proven || proves(',');
      point_proven = point_proven || proves('.');
    }
  }
  // Spreadsheets separate with semicolons where the comma is the decimal mark.
  decimal_comma_ = !point_proven && (comma_proven || separator_ == ';');
  decimal_point_ = !comma_proven && (point_proven || separator_ != ';');
}

void Table::split_as_written(const Line& row, Fields& fields) const {
  split_fields(row.text, separator_, fields);
  for (std::string_view& field : fields) {
    // Most fields are bare numbers, which need no more work.
    if (field.empty() || (is_digit(field.front()) && is_digit(field.back()))) continue;
    field = trimmed(unquoted(trimmed(field)));
  }
}

void Table::split(const Line& row, Fields& fields) const {
  split_as_written(row, fields);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
}

Fields Table::fields_of(const Line& row) const {
  Fields fields;
  split(row, fields);
  return fields;
}

std::optional<double> Table::number(const Line& row, std::string_view field) const {
  if ((!decimal_point_ && looks_grouped(field, '.')) ||
      (!decimal_comma_ && looks_grouped(field, ','))) {
    throw file_.error(row, std::format("{} is ambiguous, as its mark may separate thousands or "
                                       "decimals; write it without a thousands separator, or with "
                                       "another count of decimals",
                                       excerpt(field)));
  }
  if (const auto value = parse_number(field)) return value;
  if (const auto value = parse_with_comma(field)) return value;
  const std::string word = lower_case(field);
  if (word == "wall") return infinity;
  // Older programs on Windows print NaN and infinity as 1.#QNAN, -1.#IND or 1.#INF.
  if (std::ranges::contains(unknown_words_, word) || word.starts_with("1.#") ||
      word.starts_with("-1.#"))
    return no_value;
  return std::nullopt;
}

double Table::number_at(const Line& row, const Fields& fields, std::size_t column) const {
  const std::string_view field = column < fields.size() ? fields[column] : "";
  if (const auto value = number(row, field)) return *value;
  throw file_.error(row, field.empty() ? std::format("field {} is empty", column + 1)
                                       : std::format("field {}, {}, is not a number", column + 1,
                                                     excerpt(field)));
}

void Table::require_within(const Line& row, const Fields& fields, std::size_t header_width) const {
  if (fields.size() <= header_width) return;
  throw file_.error(row,
                    std::format("the row is longer than the header, with {} fields for {}; write "
                                "decimals with a point, and put text with commas in quotes",
                                fields.size(), header_width));
}

std::optional<std::size_t> find_column(const Fields& header,
                                       std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header, name, lower_case);
    if (found != header.end()) return found - header.begin();
  }
  return std::nullopt;
}

}  // namespace wayfield::maps
