#include "maps/field_extent.hpp"

#include <algorithm>
#include <mutex>

#include "maps/row_bands.hpp"

namespace wayfield::maps {

FieldExtent extent_of(const CostView& values) {
  const Size size = values.size();
  std::mutex mutex;
  FieldExtent whole;
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    // Kept for each column, so that the loop has no chain from cell to cell and vectorises.
    Eigen::ArrayXd row(size.width);
    Eigen::ArrayXd least = Eigen::ArrayXd::Constant(size.width, infinity);
    Eigen::ArrayXd most = Eigen::ArrayXd::Zero(size.width);
    Eigen::ArrayXd reached = most;
    for (std::int32_t y = begin; y < end; ++y) {
      values.read_row({0, y}, size.width, row.data());
      for (std::int32_t x = 0; x < size.width; ++x) {
        const double value = row[x];
        const double above_zero = value > 0 ? value : infinity;
        const double finite = value < infinity ? value : 0;
        least[x] = above_zero < least[x] ? above_zero : least[x];
        most[x] = finite > most[x] ? finite : most[x];
        reached[x] += value < infinity ? 1.0 : 0.0;
      }
    }
    const FieldExtent band{static_cast<std::int64_t>(reached.sum()), least.minCoeff(),
                           most.maxCoeff()};
    const std::scoped_lock lock(mutex);
    whole = {whole.reached + band.reached, std::min(whole.least, band.least),
             std::max(whole.most, band.most)};
  });
  return whole;
}

}  // namespace wayfield::maps
