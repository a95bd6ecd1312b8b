// Netpbm grey maps, binary and plain. GDAL reads only the binary kind and hides the value of
// white, on which "darker than half" depends.
#include <algorithm>
#include <bit>
#include <format>

#include "maps/read/formats.hpp"

namespace wayfield::maps {
namespace {

/// Takes the next whole number off `rest`, with the space and comments before it.
std::optional<std::int64_t> take_number(std::string_view& rest) {
  const auto skip_to = [&](std::size_t at) { rest.remove_prefix(std::min(at, rest.size())); };
  constexpr std::string_view space = " \t\r\n";
  skip_to(rest.find_first_not_of(space));
  while (rest.starts_with('#')) {
    skip_to(rest.find_first_of("\r\n"));
    skip_to(rest.find_first_not_of(space));
  }
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n#"));
  skip_to(word.size());
  return parse_extent(word);
}

Grid<std::uint16_t> read_plain(const std::filesystem::path& path, std::string_view rest, Size size,
                               std::int64_t white) {
  Grid<std::uint16_t> cells = allocate_grid<std::uint16_t>(size);
  for (std::int64_t i = 0; i < size.cells(); ++i) {
    const std::optional<std::int64_t> shade = take_number(rest);
    if (!shade || *shade > white) {
      throw file_error(path, std::format("pixel {},{} is missing, or not a number from 0 to {}",
                                         i % size.width, i / size.width, white));
    }
    cells(i) = static_cast<std::uint16_t>(*shade);
  }
  return cells;
}

template <class T>
Grid<T> read_binary(std::string_view pixels, Size size) {
  Grid<T> cells = allocate_grid<T>(size);
  pixels.copy(reinterpret_cast<char*>(cells.data()), size.cells() * sizeof(T));
  if constexpr (sizeof(T) == 2) cells = cells.unaryExpr([](T v) { return std::byteswap(v); });
  return cells;
}

}  // namespace

Raster read_pgm(const std::filesystem::path& path) {
  const std::string bytes = read_bytes(path);
  const bool plain = bytes.starts_with("P2");
  if (!plain && !bytes.starts_with("P5")) throw file_error(path, "is not a PGM image (P2 or P5)");
  std::string_view rest = std::string_view(bytes).substr(2);
  const std::optional<std::int64_t> width = take_number(rest);
  const std::optional<std::int64_t> height = take_number(rest);
  const std::int64_t white = take_number(rest).value_or(0);
  if (!width || !height || white < 1 || white > 65535) {
    throw file_error(path, "the PGM header needs a width, a height and a white from 1 to 65535");
  }

  const Size size = promised_size(path, *width, *height, 2);
  const std::int64_t least_bytes = size.cells() * (white > 255 && !plain ? 2 : 1);
  if (std::ssize(rest) <= least_bytes) {
    throw file_error(path, "is truncated: its header promises " + to_string(size) + " pixels");
  }
  // One space ends the header, but a program on Windows may have made two of it.
  rest.remove_prefix(rest.starts_with("\r\n") && std::ssize(rest) == least_bytes + 2 ? 2 : 1);

  Raster raster{
      .cells = {}, .content = Raster::Content::shades, .white = static_cast<double>(white)};
  if (plain) {
    raster.cells = read_plain(path, rest, size, white);
  } else if (white > 255) {
    raster.cells = read_binary<std::uint16_t>(rest, size);
  } else {
    raster.cells = read_binary<std::uint8_t>(rest, size);
  }
  return raster;
}

}  // namespace wayfield::maps
