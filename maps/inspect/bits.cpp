#include "maps/inspect/bits.hpp"

#include <limits>
#include <span>

namespace wayfield::maps {

Bits bits_of(const CostView& values) {
  const std::optional<double> nodata = values.wall();
  return values.visit([&]<class T>(GridView<T> cells) {
    // A grid of zeros and ones is read to its end, so this runs on the cells' own type, in vectors.
    using Limits = std::numeric_limits<T>;
    const bool fits = nodata && *nodata >= Limits::lowest() && *nodata <= Limits::max();
    const T rounded = fits ? static_cast<T>(*nodata) : 0;
    const T mark = !Limits::is_integer || rounded == nodata ? rounded : 0;
    const std::uint8_t walls_count = nodata ? 0 : 1;
    std::uint8_t zero = 0;
    std::uint8_t one = 0;
    std::uint8_t other = 0;
    for (Eigen::Index y = 0; y < cells.rows() && other == 0; ++y) {
      for (const T cell : std::span(cells.row(y).data(), cells.cols())) {
        zero |= cell == 0;
        one |= cell == 1;
        other |=
            (cell != 0) & (cell != 1) & (cell != mark) & ((cell <= Limits::max()) | walls_count);
      }
    }
    if (other != 0) return Bits::other;
    return zero != 0 && one != 0 && nodata != 0 && nodata != 1 ? Bits::both : Bits::one;
  });
}

}  // namespace wayfield::maps
