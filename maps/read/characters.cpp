// Maps drawn with one character to a cell: plain text, and Moving AI's.
#include <algorithm>
#include <format>
#include <ranges>

#include "maps/read/formats.hpp"

namespace wayfield::maps {
namespace {

/// Throws InputError at the first character that takes more than a byte.
void require_ascii(const TextFile& file, const Line& row) {
  const auto is_ascii = [](char letter) { return (letter & 0x80) == 0; };
  const auto first = std::ranges::find_if_not(row.text, is_ascii);
  if (first == row.text.end()) return;
  const auto end =
      std::find_if(first + 1, row.text.end(), [](char letter) { return (letter & 0xC0) != 0x80; });
  throw file.error(row, excerpt({first, end}) + " is no ASCII character, as a cell must be");
}

/// Rows start at `indent`. With `padded`, short ones end in spaces, which editors strip.
Raster read_rows(const TextFile& file, std::span<const Line> rows, std::int64_t width,
                 std::size_t indent, bool padded = false) {
  const auto cells_of = [&](const Line& row) {
    return padded ? row.text.substr(indent) : trimmed(row.text);
  };
  for (const Line& row : rows) {
    require_ascii(file, {cells_of(row), row.number});
    if (const auto count = std::ssize(cells_of(row)); count != width && !padded) {
      throw file.error(row, std::format("the row's length is {}, not {}", count, width));
    }
  }
  const Size size = promised_size(file.path(), width, std::ssize(rows), 2);
  Grid<std::uint8_t> cells = Grid<std::uint8_t>::Constant(size.height, size.width, ' ');
  for (std::int32_t y = 0; y < size.height; ++y) std::ranges::copy(cells_of(rows[y]), &cells(y, 0));
  return {.cells = std::move(cells), .content = Raster::Content::characters};
}

bool holds_only(const TextFile& file, std::string_view letters) {
  return std::ranges::all_of(file.lines(), [&](const Line& row) {
    return row.text.find_first_not_of(letters) == std::string_view::npos;
  });
}

std::size_t indent_of(const Line& row) { return row.text.find_first_not_of(" \t"); }

/// Walls of '#' on open ground of spaces.
Raster read_drawing_on_spaces(const TextFile& file) {
  const std::vector<Line>& rows = file.lines();
  for (const auto& [row, next] : std::views::pairwise(rows)) {
    if (next.number == row.number + 1) continue;
    throw file.error(next, "the blank line above may be a row of the map; write open cells as '.'");
  }
  const std::size_t indent = std::ranges::min(rows | std::views::transform(indent_of));
  const std::size_t longest =
      std::ranges::max(rows, {}, [](const Line& row) { return row.text.size(); }).text.size();
  return read_rows(file, rows, static_cast<std::int64_t>(longest - indent), indent, true);
}

}  // namespace

bool is_drawing(const TextFile& file) {
  return trimmed(file.lines().back().text).find_first_of(",;| \t") == std::string_view::npos ||
         holds_only(file, " .#SEG");
}

Raster read_character_grid(const TextFile& file) {
  const std::vector<Line>& rows = file.lines();
  const auto has_gap = [](const Line& row) { return trimmed(row.text).contains(' '); };
  if (holds_only(file, " #SEG") && std::ranges::any_of(rows, has_gap)) {
    return read_drawing_on_spaces(file);
  }
  // Trimming would shift a row that starts with spaces which are meant as cells.
  for (const Line& row : rows) {
    if (indent_of(row) != indent_of(rows[0])) {
      throw file.error(row, "the row is indented unlike the first; write open cells as '.'");
    }
  }
  Raster raster = read_rows(file, rows, std::ssize(trimmed(rows[0].text)), 0);
  // As in ". # .", where the spaces only make the cells look square.
  auto& cells = std::get<Grid<std::uint8_t>>(raster.cells);
  const auto every_second = [&](int first) { return Eigen::seq(first, cells.cols() - 1, 2); };
  if (cells.cols() > 2 && (cells(Eigen::all, every_second(1)) == ' ').all()) {
    cells = cells(Eigen::all, every_second(0)).eval();
  }
  return raster;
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
  Raster raster = read_rows(file, rows, *width, 0);
  raster.family = Family::moving_ai;
  return raster;
}

}  // namespace wayfield::maps
