#include "maps/inspect/field_extent.hpp"

#include <algorithm>
#include <mutex>

#include "maps/system/row_bands.hpp"

namespace wayfield::maps {

FieldExtent extent_of(const CostView& values) {
  const Size size = values.size();
  std::mutex mutex;
  FieldExtent whole;
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    Eigen::ArrayXd row(size.width);
    FieldExtent band;
    for (std::int32_t y = begin; y < end; ++y) {
      values.read_row({0, y}, size.width, row.data());
      band.reached += (row < infinity).count();
      band.least = std::min(band.least, (row > 0).select(row, infinity).minCoeff());
      band.most = std::max(band.most, (row < infinity).select(row, 0).maxCoeff());
    }
    const std::scoped_lock lock(mutex);
    whole = {whole.reached + band.reached, std::min(whole.least, band.least),
             std::max(whole.most, band.most)};
  });
  return whole;
}

}  // namespace wayfield::maps
