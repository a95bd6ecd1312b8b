#include "maps/read/npy.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

struct Header {
  /// As NumPy has it, less the byte order: "f8".
  std::string type;
  bool big_endian = false;
  bool fortran_order = false;
  std::int64_t width = 0;
  std::int64_t height = 0;
};

/// What follows `key` in the header's dictionary.
std::string_view value_of(std::string_view dictionary, std::string_view key) {
  const std::size_t colon = dictionary.find(':', dictionary.find(key));
  return colon == std::string_view::npos ? "" : trimmed(dictionary.substr(colon + 1));
}

std::string read_dictionary(std::istream& file, const std::filesystem::path& path) {
  std::array<char, 8> magic{};
  file.read(magic.data(), magic.size());
  if (std::string_view(magic.data(), 6) != "\x93NUMPY")
    throw file_error(path, "is not a NumPy .npy file");
  std::uint32_t length = 0;
  file.read(reinterpret_cast<char*>(&length), magic[6] == 1 ? 2 : 4);
  std::string dictionary(std::min<std::uint32_t>(length, 1 << 16), ' ');
  file.read(dictionary.data(), std::ssize(dictionary));
  if (!file || dictionary.size() != length) throw file_error(path, "is truncated in its header");
  return dictionary;
}

Header read_header(std::istream& file, const std::filesystem::path& path) {
  const std::string dictionary = read_dictionary(file, path);
  const std::string_view order = value_of(dictionary, "fortran_order");
  std::string_view shape = value_of(dictionary, "shape");
  Fields words = words_of(value_of(dictionary, "descr"), "'\"");
  if (words.empty() || !shape.starts_with('(') ||
      !(order.starts_with("True") || order.starts_with("False"))) {
    throw file_error(path, "has a damaged header");
  }
  const std::string_view type = words[0];
  shape = shape.substr(0, shape.find(')') + 1);
  words = words_of(shape, "(), L");
  if (words.size() != 2 || !parse_extent(words[0]) || !parse_extent(words[1])) {
    throw file_error(path,
                     std::format("has shape {}, but a map has two dimensions", excerpt(shape)));
  }
  return {std::string(type.substr(type.find_first_of("<>|=") == 0 ? 1 : 0)), type.starts_with('>'),
          order.starts_with("True"), *parse_extent(words[1]), *parse_extent(words[0])};
}

template <class T>
Grid<T> read_cells(std::istream& file, const Header& header, const std::filesystem::path& path) {
  const bool copied = header.fortran_order || header.type == "i8" || header.type == "u8";
  Size size = promised_size(path, header.width, header.height, sizeof(T) * (copied ? 2 : 1));
  const auto bytes = static_cast<std::int64_t>(size.cells() * sizeof(T));
  const auto held = static_cast<std::int64_t>(std::filesystem::file_size(path)) - file.tellg();
  if (held < bytes) {
    throw file_error(path, std::format("is truncated: {} cells take {} bytes, and it holds {}",
                                       size, bytes, held));
  }
  if (header.fortran_order) std::swap(size.width, size.height);
  Grid<T> cells = allocate_grid<T>(size);
  char* const first = reinterpret_cast<char*>(cells.data());
  if (!file.read(first, bytes)) throw file_error(path, std::strerror(errno));
  for (char* cell = first; header.big_endian && cell < first + bytes; cell += sizeof(T)) {
    std::reverse(cell, cell + sizeof(T));
  }
  if (header.fortran_order) return cells.transpose();
  return cells;
}

}  // namespace

Raster read_npy(const std::filesystem::path& path) {
  require_file(path);
  std::ifstream file(path, std::ios::binary);
  if (!file) throw file_error(path, std::strerror(errno));
  const Header header = read_header(file, path);
  const auto read = [&]<class T>(T) { return read_cells<T>(file, header, path); };
  const std::string& type = header.type;
  if (type == "b1") return {.cells = read(std::uint8_t{}), .content = Raster::Content::booleans};
  if (type == "u1") return {read(std::uint8_t{})};
  if (type == "i1") return {read(std::int8_t{})};
  if (type == "u2") return {read(std::uint16_t{})};
  if (type == "i2") return {read(std::int16_t{})};
  if (type == "u4") return {read(std::uint32_t{})};
  if (type == "i4") return {read(std::int32_t{})};
  if (type == "u8") return {Grid<double>(read(std::uint64_t{}).cast<double>())};
  if (type == "i8") return {Grid<double>(read(std::int64_t{}).cast<double>())};
  if (type == "f2") return {Grid<float>(read(Eigen::half{}).cast<float>())};
  if (type == "f4") return {read(float{})};
  if (type == "f8") return {read(double{})};
  throw file_error(path, std::format("holds values of type {}; save booleans, integers or floats "
                                     "of up to 64 bits",
                                     excerpt(type)));
}

}  // namespace wayfield::maps
