#include "maps/read/formats.hpp"

#include <algorithm>

#include "maps/gdal/gdal.hpp"
#include "maps/images/png.hpp"
#include "maps/model/fill_values.hpp"
#include "maps/read/npy.hpp"

namespace wayfield::maps {
namespace {

namespace fs = std::filesystem;

/// What the first bytes of a file say of it.
struct Opening {
  explicit Opening(const fs::path& path) : bytes(is_directory(path) ? "" : read_bytes(path, 512)) {
    const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    is_text = !is_directory(path) && (utf16 || !bytes.contains('\0'));
    words = words_of(std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0),
                     " \t\r\n");
    words.resize(std::max<std::size_t>(words.size(), 2));
  }
  Opening(const Opening&) = delete;

  [[nodiscard]] bool has_word(std::size_t place, std::string_view choices) const {
    return std::ranges::contains(words_of(choices), lower_case(words[place]));
  }
  [[nodiscard]] bool is_netpbm() const {
    return bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6' &&
           std::string_view(" \t\r\n#").contains(bytes[2]);
  }

  std::string bytes;
  Fields words;
  bool is_text;
};

bool has_ending(const fs::path& path, std::string_view endings) {
  return std::ranges::contains(words_of(endings), ending_of(without_gz(path)));
}

/// The formats that are read without GDAL, or with more care than it takes.
std::optional<Raster> read_own_format(const fs::path& path, const MapOptions& options,
                                      Shade shade) {
  const Opening opening(path);
  const bool table = has_ending(path, ".csv .tsv");
  if (opening.bytes.starts_with("\x93NUMPY") || (opening.is_text && has_ending(path, ".npy"))) {
    if (ending_of(path) == ".gz") throw file_error(path, "is gzipped; unpack it first");
    return read_npy(path);
  }
  if (opening.bytes.starts_with("\x89PNG")) return read_png(path, shade);
  if (opening.is_netpbm() && !table) return read_netpbm(path, shade);
  // "north:" starts a GRASS grid.
  if (!opening.is_text || opening.has_word(0, "north: proj:")) return std::nullopt;
  if (opening.has_word(0, "ncols nrows")) return read_ascii_grid(TextFile(path));
  if (opening.has_word(0, "type") && opening.has_word(1, "octile"))
    return read_moving_ai(TextFile(path));

  if (table) return read_csv_grid(TextFile(path), options);
  if (has_ending(path, ".asc")) return read_ascii_grid(TextFile(path));
  if (has_ending(path, ".map")) return read_moving_ai(TextFile(path));
  if (!has_ending(path, ".txt")) return std::nullopt;
  const TextFile file(path);
  return is_drawing(file) ? read_character_grid(file) : read_csv_grid(file, options);
}

}  // namespace

Raster read_raster(const fs::path& path, const MapOptions& options, Shade shade) {
  if (std::error_code absent; !is_directory(path, absent)) require_file(path);
  if (shade == Shade::luma && !options.costs.empty()) shade = Shade::index;
  std::optional<Raster> raster;
  const bool part = options.band != 0 || !options.layer.empty();
  if (!part) raster = read_own_format(path, options, shade);
  if (!raster) raster = gdal(path).read_raster(path, {options.band, options.layer, shade});
  if (!raster && part)
    throw file_error(path, "is no raster of GDAL's, so --band and --layer do not apply");
  if (!raster && has_ending(path, ".csv .tsv .txt .asc .map")) throw not_utf8(path);
  if (!raster) {
    throw file_error(path,
                     "is no raster that GDAL reads, and no image or NumPy array; a grid in text "
                     "must end in .csv, .tsv or .txt, and a ROS map in .yaml");
  }
  raster->files.push_back(path);
  wall_off_fill_values(*raster);
  return std::move(*raster);
}

}  // namespace wayfield::maps
