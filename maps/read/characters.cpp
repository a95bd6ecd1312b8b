// Maps drawn with one character to a cell: plain text, and Moving AI's.
#include <algorithm>
#include <format>

#include "maps/read/formats.hpp"

namespace wayfield::maps {
namespace {

Raster read_rows(const TextFile& file, std::span<const Line> rows, std::int64_t width) {
  for (const Line& row : rows) {
    if (const auto count = std::ssize(trimmed(row.text)); count != width) {
      throw file.error(row, std::format("the row's length is {}, not {}", count, width));
    }
  }
  const Size size = promised_size(file.path(), width, std::ssize(rows), 2);
  Grid<std::uint8_t> cells = allocate_grid<std::uint8_t>(size);
  for (std::int32_t y = 0; y < size.height; ++y) {
    std::ranges::copy(trimmed(rows[y].text), &cells(y, 0));
  }
  return {.cells = std::move(cells), .content = Raster::Content::characters};
}

}  // namespace

Raster read_character_grid(const TextFile& file) {
  // Trimming would shift a row that starts with spaces which are meant as cells.
  const auto indent = [](const Line& row) { return row.text.find_first_not_of(" \t"); };
  for (const Line& row : file.lines()) {
    if (indent(row) != indent(file.lines()[0])) {
      throw file.error(row, "the row is indented unlike the first; write open cells as '.'");
    }
  }
  return read_rows(file, file.lines(), std::ssize(trimmed(file.lines()[0].text)));
}

Raster read_moving_ai(const TextFile& file) {
  std::span<const Line> rows = file.lines();
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  for (; !rows.empty() && lower_case(trimmed(rows[0].text)) != "map"; rows = rows.subspan(1)) {
    const Fields words = words_of(rows[0].text);
    const std::string key = words.size() == 2 ? lower_case(words[0]) : "";
    if (key == "type") {
      if (lower_case(words[1]) == "octile") continue;
      throw file.error(rows[0], std::format("maps of type {} are not supported, only 'octile'",
                                            excerpt(words[1])));
    }
    if ((key != "width" && key != "height") || !parse_extent(words[1])) {
      throw file.error(rows[0], excerpt(rows[0].text) +
                                    " is none of 'type octile', 'height H', 'width W' and 'map'");
    }
    (key == "width" ? width : height) = parse_extent(words[1]);
  }
  if (rows.empty() || !width || !height) {
    throw file.error(rows.empty() ? file.lines().back() : rows[0],
                     "the header needs the lines 'height H', 'width W' and 'map'");
  }
  rows = rows.subspan(1);
  if (std::ssize(rows) != *height) {
    throw file.error(
        file.lines().back(),
        std::format("{}the map has {} rows, but its header promises {}",
                    std::ssize(rows) < *height ? "truncated: " : "", rows.size(), *height));
  }
  return read_rows(file, rows, *width);
}

}  // namespace wayfield::maps
