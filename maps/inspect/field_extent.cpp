#include "maps/inspect/field_extent.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "maps/system/row_bands.hpp"

namespace wayfield::maps {

FieldExtent extent_of(const CostView& values) {
  const Size size = values.size();
  std::mutex mutex;
  FieldExtent whole;
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    Eigen::ArrayXd row(size.width);
    Eigen::ArrayXd chosen(size.width);
    // Choosing and reducing vectorise apart, but not in one loop.
    const auto choose = [&](auto choice) -> const Eigen::ArrayXd& {
      std::transform(row.data(), row.data() + row.size(), chosen.data(), choice);
      return chosen;
    };
    FieldExtent band;
    for (std::int32_t y = begin; y < end; ++y) {
      values.read_row({0, y}, size.width, row.data());
      band.reached += std::llround(choose([](double v) { return v < infinity ? 1.0 : 0.0; }).sum());
      band.least =
          std::min(band.least, choose([](double v) { return v > 0 ? v : infinity; }).minCoeff());
      band.most =
          std::max(band.most, choose([](double v) { return v < infinity ? v : 0; }).maxCoeff());
    }
    const std::scoped_lock lock(mutex);
    whole = {whole.reached + band.reached, std::min(whole.least, band.least),
             std::max(whole.most, band.most)};
  });
  return whole;
}

}  // namespace wayfield::maps
