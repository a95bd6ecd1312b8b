// PBM, PGM and PPM, binary and plain. GDAL reads only two of the six, and hides the value of white,
// on which "darker than half" depends.
#include <algorithm>
#include <bit>
#include <format>

#include "maps/read/formats.hpp"

namespace wayfield::maps {
namespace {

/// Takes the next whole number off `rest`, with the space and comments before it.
std::optional<std::int64_t> take_number(std::string_view& rest,
                                        std::size_t most_digits = std::string_view::npos) {
  const auto skip_to = [&](std::size_t at) { rest.remove_prefix(std::min(at, rest.size())); };
  constexpr std::string_view space = " \t\r\n";
  skip_to(rest.find_first_not_of(space));
  while (rest.starts_with('#')) {
    skip_to(rest.find_first_of("\r\n"));
    skip_to(rest.find_first_not_of(space));
  }
  std::string_view word = rest.substr(0, most_digits);
  word = word.substr(0, word.find_first_of(" \t\r\n#"));
  skip_to(word.size());
  return parse_extent(word);
}

struct Header {
  Size size;
  bool plain;
  /// One bit to a pixel, which is set for black.
  bool bitmap;
  int channels;
  std::int64_t white;

  [[nodiscard]] std::int64_t row_samples() const { return std::int64_t{size.width} * channels; }
  [[nodiscard]] std::int64_t least_row_bytes() const {
    if (plain) return row_samples();
    return bitmap ? (row_samples() + 7) / 8 : row_samples() * (white > 255 ? 2 : 1);
  }
};

Grid<std::uint16_t> read_plain(std::string_view rest, const Header& header,
                               const std::filesystem::path& path) {
  Grid<std::uint16_t> samples(header.size.height, header.row_samples());
  for (std::int64_t i = 0; i < samples.size(); ++i) {
    const std::optional<std::int64_t> value =
        header.bitmap ? take_number(rest, 1) : take_number(rest);
    if (!value || *value > header.white) {
      throw file_error(path, std::format("pixel {},{} is missing, or not a number from 0 to {}",
                                         i % samples.cols() / header.channels, i / samples.cols(),
                                         header.white));
    }
    samples(i) = static_cast<std::uint16_t>(header.bitmap ? 1 - *value : *value);
  }
  return samples;
}

template <class T>
Grid<T> read_binary(std::string_view pixels, const Header& header) {
  Grid<T> samples(header.size.height, header.row_samples());
  if (header.bitmap) {
    return Grid<T>::NullaryExpr(
        samples.rows(), samples.cols(), [&](Eigen::Index y, Eigen::Index x) {
          return static_cast<T>(~pixels[y * header.least_row_bytes() + x / 8] >> (7 - x % 8) & 1);
        });
  }
  pixels.copy(reinterpret_cast<char*>(samples.data()), samples.size() * sizeof(T));
  if constexpr (sizeof(T) == 2) samples = samples.unaryExpr([](T v) { return std::byteswap(v); });
  return samples;
}

}  // namespace

Raster read_netpbm(const std::filesystem::path& path, Shade shade) {
  const std::string bytes = read_bytes(path);
  const int kind = bytes.at(1) - '0';
  const bool bitmap = kind % 3 == 1;
  const int channels = kind % 3 == 0 ? 3 : 1;
  std::string_view rest = std::string_view(bytes).substr(2);
  const std::optional<std::int64_t> width = take_number(rest);
  const std::optional<std::int64_t> height = take_number(rest);
  const std::int64_t white = bitmap ? 1 : take_number(rest).value_or(0);
  if (!width || !height || white < 1 || white > 65535) {
    throw file_error(path,
                     "the image's header needs a width, a height and a white from 1 to 65535");
  }

  const Header header{promised_size(path, *width, *height, channels == 1 ? 2 : 10), kind <= 3,
                      bitmap, channels, white};
  const std::int64_t least_bytes = header.least_row_bytes() * header.size.height;
  if (std::ssize(rest) <= least_bytes) {
    throw file_error(path,
                     "is truncated: its header promises " + to_string(header.size) + " pixels");
  }
  const auto shades = [&](auto samples) {
    return shades_of(std::move(samples), channels, static_cast<double>(white), shade);
  };
  if (header.plain) return shades(read_plain(rest, header, path));
  // One space ends the header, but a program on Windows may have made two of it.
  rest.remove_prefix(rest.starts_with("\r\n") && std::ssize(rest) == least_bytes + 2 ? 2 : 1);
  return white > 255 ? shades(read_binary<std::uint16_t>(rest, header))
                     : shades(read_binary<std::uint8_t>(rest, header));
}

}  // namespace wayfield::maps
