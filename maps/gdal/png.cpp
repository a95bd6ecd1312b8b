#include <array>

#include "maps/gdal/band.hpp"
#include "maps/gdal/rasters.hpp"
#include "maps/text/text_file.hpp"

namespace wayfield::maps {
namespace {

constexpr float transparent = std::numeric_limits<float>::infinity();

/// Whole weights, so that a grey pixel keeps its exact value.
struct Weights {
  int red, green, blue;

  [[nodiscard]] float shade(int r, int g, int b) const {
    return static_cast<float>(static_cast<double>(red * r + green * g + blue * b) /
                              (red + green + blue));
  }
};

Grid<float> palette_shades(GDALRasterBandH band, std::optional<Weights> weights,
                           const std::filesystem::path& path) {
  GDALColorTableH palette = GDAL_CALL(GDALGetRasterColorTable)(band);
  std::array<float, 256> shades{};
  for (int index = 0; index < std::ssize(shades); ++index) {
    const GDALColorEntry* entry = GDAL_CALL(GDALGetColorEntry)(palette, index);
    if (entry == nullptr || entry->c4 < 128) {
      shades[index] = transparent;
    } else {
      shades[index] = weights ? weights->shade(entry->c1, entry->c2, entry->c3) : index;
    }
  }
  return read_band<std::uint8_t>(band, path).unaryExpr([&](std::uint8_t i) { return shades[i]; });
}

/// Grey with alpha, or colour with or without it.
template <class T>
Grid<float> channel_shades(const Dataset& dataset, Weights weights,
                           const std::filesystem::path& path) {
  const int channels = GDAL_CALL(GDALGetRasterCount)(dataset.get());
  const Size size = promised_size(path, GDAL_CALL(GDALGetRasterXSize)(dataset.get()),
                                  GDAL_CALL(GDALGetRasterYSize)(dataset.get()),
                                  sizeof(float) + channels * sizeof(T));
  // Without alpha, a colour image may name one colour as transparent.
  std::vector<std::string_view> words;
  const char* named = GDAL_CALL(GDALGetMetadataItem)(dataset.get(), "NODATA_VALUES", nullptr);
  split_words(named == nullptr ? "" : named, words);
  std::array<double, 3> clear{-1, -1, -1};
  for (std::size_t i = 0; i < 3 && i < words.size(); ++i)
    clear[i] = parse_number(words[i]).value_or(-1);

  // Asked for the whole image at once, GDAL takes a faster decoder.
  Grid<T> pixels(size.cells(), channels);
  advise_huge_pages(pixels.data(), pixels.size() * sizeof(T));
  const GSpacing pixel_bytes = channels * static_cast<GSpacing>(sizeof(T));
  if (GDAL_CALL(GDALDatasetRasterIOEx)(dataset.get(), GF_Read, 0, 0, size.width, size.height,
                                       pixels.data(), size.width, size.height, gdal_type<T>(),
                                       channels, nullptr, pixel_bytes, pixel_bytes * size.width,
                                       sizeof(T), nullptr) != CE_None) {
    throw gdal_error(path, "is truncated or damaged");
  }
  Grid<float> shades = allocate_grid<float>(size);
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    for (std::int32_t i = begin * size.width; i < end * size.width; ++i) {
      const T* pixel = &pixels(i, 0);
      const bool hidden = channels == 3 ? std::equal(clear.begin(), clear.end(), pixel)
                                        : pixel[channels - 1] <= std::numeric_limits<T>::max() / 2;
      const float shade = channels < 3 ? pixel[0] : weights.shade(pixel[0], pixel[1], pixel[2]);
      shades(i) = hidden ? transparent : shade;
    }
  });
  return shades;
}

}  // namespace

Raster read_png(const std::filesystem::path& path, Shade shade) {
  const Dataset dataset = open_dataset(path, "PNG", "PNG image");
  GDALRasterBandH band = GDAL_CALL(GDALGetRasterBand)(dataset.get(), 1);
  const bool deep = GDAL_CALL(GDALGetRasterDataType)(band) == GDT_UInt16;
  const Weights weights = shade == Shade::mean ? Weights{1, 1, 1} : Weights{299, 587, 114};

  Raster raster{.cells = {}, .content = Raster::Content::shades, .white = deep ? 65535.0 : 255.0};
  if (GDAL_CALL(GDALGetRasterColorTable)(band) != nullptr) {
    raster.cells =
        palette_shades(band, shade == Shade::index ? std::nullopt : std::optional(weights), path);
  } else if (GDAL_CALL(GDALGetRasterCount)(dataset.get()) > 1) {
    raster.cells = deep ? channel_shades<std::uint16_t>(dataset, weights, path)
                        : channel_shades<std::uint8_t>(dataset, weights, path);
  } else {
    if (const char* bits = GDAL_CALL(GDALGetMetadataItem)(band, "NBITS", "IMAGE_STRUCTURE")) {
      raster.white = std::exp2(parse_number(bits).value_or(8)) - 1;
    }
    int has_clear = 0;
    const double clear = GDAL_CALL(GDALGetRasterNoDataValue)(band, &has_clear);
    if (has_clear != 0) raster.nodata = clear;
    if (deep) {
      raster.cells = read_band<std::uint16_t>(band, path);
    } else {
      raster.cells = read_band<std::uint8_t>(band, path);
    }
  }
  return raster;
}

}  // namespace wayfield::maps
