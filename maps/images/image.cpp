#include "maps/images/image.hpp"

#include "maps/system/row_bands.hpp"

namespace wayfield::maps {

template <class T>
Raster shades_of(Grid<T> samples, int channels, double white, Shade shade) {
  Raster raster{.cells = {}, .content = Raster::Content::shades, .white = white};
  if (channels == 1) {
    raster.cells = std::move(samples);
    return raster;
  }
  // Whole weights, so that a grey pixel keeps its exact value.
  const auto [red, green, blue] =
      shade == Shade::mean ? std::array{1, 1, 1} : std::array{299, 587, 114};
  const Size size = checked_size(samples.cols() / channels, samples.rows());
  auto& shades = raster.cells.emplace<Grid<float>>(allocate_grid<float>(size));
  for_each_band(size, [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t i = begin * size.width; i < end * size.width; ++i) {
      const T* pixel = &samples(i * channels);
      const bool hidden = channels % 2 == 0 && pixel[channels - 1] < white / 2;
      const double grey =
          channels < 3
              ? pixel[0]
              : 1.0 * (red * pixel[0] + green * pixel[1] + blue * pixel[2]) / (red + green + blue);
      shades(i) = static_cast<float>(hidden ? infinity : grey);
    }
  });
  return raster;
}

template Raster shades_of(Grid<std::uint8_t>, int, double, Shade);
template Raster shades_of(Grid<std::uint16_t>, int, double, Shade);

}  // namespace wayfield::maps
