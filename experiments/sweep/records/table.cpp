#include "sweep/records/table.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "maps/files/output_file.hpp"
#include "maps/files/text_file.hpp"

namespace wayfield::sweep {
namespace {

std::string encode(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  const bool formula = text.find_first_of("=+-@") == text.find_first_not_of(' ') &&
                       text.find_first_not_of(' ') != std::string::npos && !as_number(text);
  if (formula || text.starts_with('\'')) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos && maps::trimmed(text) == text) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string decode(std::string_view field) {
  std::string text(std::from_range, maps::unquoted(field) |
                                        std::views::split(std::string_view("\"\"")) |
                                        std::views::join_with('"'));
  return text.starts_with('\'') ? text.substr(1) : text;
}

}  // namespace

std::string csv_line(const Columns& columns, const Record& row) {
  std::vector<std::string> fields;
  for (const std::string& column : columns) fields.push_back(encode(row.text(column)));
  return maps::joined(fields, ",") + "\n";
}

void write_table(const std::filesystem::path& file, const Columns& columns,
                 const std::vector<Record>& rows) {
  std::string text = maps::joined(columns, ",") + "\n";
  for (const Record& row : rows) text += csv_line(columns, row);
  maps::write_file(file, text);
}

std::vector<Record> read_table(const std::filesystem::path& file) {
  const maps::TextFile text(file);
  maps::Fields columns;
  maps::Fields fields;
  maps::split_fields(text.lines().front().text, ',', columns);
  std::vector<Record> rows;
  for (const maps::Line& line : text.lines() | std::views::drop(1)) {
    maps::split_fields(line.text, ',', fields);
    if (fields.size() != columns.size()) {
      throw text.error(line,
                       std::format("{} fields under {} columns", fields.size(), columns.size()));
    }
    Record& row = rows.emplace_back();
    for (const auto [column, field] : std::views::zip(columns, fields))
      row.set(decode(column), decode(field));
  }
  return rows;
}

}  // namespace wayfield::sweep
