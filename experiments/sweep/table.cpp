#include "sweep/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"

namespace wayfield::sweep {
namespace {

std::string encode(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  const bool formula = text.find_first_of("=+-@") == text.find_first_not_of(' ') &&
                       text.find_first_not_of(' ') != std::string::npos && !as_number(text);
  if (formula || text.starts_with('\'')) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::vector<std::string> decode(std::string_view line) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"') {
      if (!quoted && i > 0 && line[i - 1] == '"') fields.back() += '"';
      quoted = !quoted;
    } else if (line[i] == ',' && !quoted) {
      fields.emplace_back();
    } else if (line[i] != '\r') {
      fields.back() += line[i];
    }
  }
  for (std::string& field : fields) {
    if (field.starts_with('\'')) field.erase(0, 1);
  }
  return fields;
}

}  // namespace

std::string csv_line(const Columns& columns, const Record& row) {
  std::vector<std::string> fields;
  for (const std::string& column : columns) fields.push_back(encode(row.text(column)));
  return fmt::format("{}\n", fmt::join(fields, ","));
}

void write_table(const std::filesystem::path& file, const Columns& columns,
                 const std::vector<Record>& rows) {
  std::string text = fmt::format("{}\n", fmt::join(columns, ","));
  for (const Record& row : rows) text += csv_line(columns, row);
  maps::write_file(file, text);
}

std::vector<Record> read_table(const std::filesystem::path& file) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  const std::string text = maps::read_bytes(file);
  std::istringstream lines(text.substr(text.starts_with(byte_order_mark) ? 3 : 0));
  std::string line;
  std::getline(lines, line);
  const Columns columns = decode(line);
  std::vector<Record> rows;
  for (std::int64_t number = 2; std::getline(lines, line); ++number) {
    if (line.empty() || line == "\r") continue;
    const std::vector<std::string> fields = decode(line);
    if (fields.size() != columns.size()) {
      throw maps::file_error(
          file, number, fmt::format("{} fields under {} columns", fields.size(), columns.size()));
    }
    Record& row = rows.emplace_back();
    for (std::size_t i = 0; i < fields.size(); ++i) row.set(columns[i], fields[i]);
  }
  return rows;
}

}  // namespace wayfield::sweep
