#include "maps/images/png.hpp"

#include <png.h>
#include <zlib.h>

#include <format>
#include <spanstream>

#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/files/sidecars.hpp"

namespace wayfield::maps {
namespace {

/// libpng's state, with its errors as exceptions.
struct Png {
  enum class Use : std::uint8_t { read, write };

  Png(std::filesystem::path file, Use purpose)
      : path(std::move(file)),
        use(purpose),
        state((use == Use::read ? png_create_read_struct : png_create_write_struct)(
            PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {})),
        info(png_create_info_struct(state)) {
    png_set_user_limits(state, max_cells, max_cells);
  }
  Png(const Png&) = delete;
  ~Png() {
    use == Use::read ? png_destroy_read_struct(&state, &info, nullptr)
                     : png_destroy_write_struct(&state, &info);
  }

  [[noreturn]] static void fail(png_structp state, png_const_charp cause) {
    const auto& png = *static_cast<const Png*>(png_get_error_ptr(state));
    const char* fault =
        png.use == Use::read ? "is not a PNG image, or is truncated" : "cannot be written";
    throw file_error(png.path, std::format("{} ({})", fault, cause));
  }

  std::filesystem::path path;
  Use use;
  png_structp state;
  png_infop info;
};

template <class T>
Raster read_samples(const Png& png, double white, Shade shade) {
  const int passes = png_set_interlace_handling(png.state);
  png_read_update_info(png.state, png.info);
  const int channels = png_get_channels(png.state, png.info);
  const Size size = promised_size(png.path, png_get_image_width(png.state, png.info),
                                  png_get_image_height(png.state, png.info),
                                  channels * sizeof(T) + sizeof(float));
  Grid<T> samples(size.height, std::int64_t{size.width} * channels);
  for (std::int64_t row = 0; row < std::int64_t{passes} * size.height; ++row) {
    png_read_row(png.state, reinterpret_cast<png_bytep>(&samples(row % size.height, 0)), nullptr);
  }
  return shades_of(std::move(samples), channels, white, shade);
}

}  // namespace

Raster read_png(const std::filesystem::path& path, Shade shade) {
  const std::string bytes = read_bytes(path);
  std::ispanstream stream(bytes);
  const Png png(path, Png::Use::read);
  png_set_read_fn(png.state, &stream, [](png_structp state, png_bytep into, std::size_t count) {
    auto& from = *static_cast<std::ispanstream*>(png_get_io_ptr(state));
    if (!from.read(reinterpret_cast<char*>(into), count)) png_error(state, "it ends too soon");
  });
  png_read_info(png.state, png.info);

  // Grey levels and palette indices keep their values; colours get an alpha channel if they need
  // one.
  const int type = png_get_color_type(png.state, png.info);
  const bool indexed = type == PNG_COLOR_TYPE_PALETTE && shade == Shade::index;
  (type == PNG_COLOR_TYPE_GRAY || indexed ? png_set_packing : png_set_expand)(png.state);
  png_set_swap(png.state);
  const int depth = type == PNG_COLOR_TYPE_PALETTE ? 8 : png_get_bit_depth(png.state, png.info);
  png_bytep alphas = nullptr;
  int alpha_count = 0;
  png_color_16p clear = nullptr;
  png_get_tRNS(png.state, png.info, &alphas, &alpha_count, &clear);

  Raster raster = (depth == 16 ? read_samples<std::uint16_t>
                               : read_samples<std::uint8_t>)(png, (1 << depth) - 1, shade);
  if (type == PNG_COLOR_TYPE_GRAY && clear != nullptr && shade != Shade::ros_raw)
    raster.nodata = clear->gray;
  if (indexed && alphas != nullptr) {
    raster.cells = Grid<float>(std::get<Grid<std::uint8_t>>(raster.cells).unaryExpr([&](int index) {
      return static_cast<float>(index < alpha_count && alphas[index] < 128 ? infinity : index);
    }));
  }
  return raster;
}

void write_png(const std::filesystem::path& path, std::span<const std::byte> pixels, Size size) {
  const auto stale = stale_sidecars(path, false);
  OutputFile file(path);
  const Png png(path, Png::Use::write);
  const auto write = [](png_structp state, png_bytep bytes, std::size_t count) {
    static_cast<OutputFile*>(png_get_io_ptr(state))->write({reinterpret_cast<char*>(bytes), count});
  };
  png_set_write_fn(png.state, &file, write, [](png_structp) {});
  png_set_IHDR(png.state, png.info, size.width, size.height, 8, PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // On pictures of maps, this packs nearly as well as the defaults in a fraction of their time.
  png_set_filter(png.state, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_UP);
  png_set_compression_level(png.state, Z_BEST_SPEED);
  png_write_info(png.state, png.info);
  for (std::size_t at = 0; at < pixels.size(); at += pixels.size() / size.height) {
    png_write_row(png.state, reinterpret_cast<png_const_bytep>(&pixels[at]));
  }
  png_write_end(png.state, nullptr);
  file.commit();
  remove_all_of(stale);
}

}  // namespace wayfield::maps
