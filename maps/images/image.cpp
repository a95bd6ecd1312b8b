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
  const double least_alpha =
      shade == Shade::ros ? white : (shade == Shade::ros_raw ? 0 : white / 2);
  const Size size = checked_size(samples.cols() / channels, samples.rows());
  auto& shades = raster.cells.emplace<Grid<float>>(allocate_grid<float>(size));
  for_each_band(size, [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t i = begin * size.width; i < end * size.width; ++i) {
      const T* pixel = &samples(i * channels);
      const bool hidden = channels % 2 == 0 && pixel[channels - 1] < least_alpha;
      // Whole weights, so that a grey pixel keeps its exact value.
      const double grey =
          channels < 3 ? pixel[0] : (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]) / 1000.0;
      shades(i) = static_cast<float>(hidden ? infinity : grey);
    }
  });
  return raster;
}

template Raster shades_of(Grid<std::uint8_t>, int, double, Shade);
template Raster shades_of(Grid<std::uint16_t>, int, double, Shade);

}  // namespace wayfield::maps
