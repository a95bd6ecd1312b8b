#include "maps/write/text_rows.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>
#include <vector>

#include "maps/system/row_bands.hpp"

namespace wayfield::maps {

void write_rows(OutputFile& file, const CostView& cells, const RowFormat& format) {
  const Size size = cells.size();
  const std::int32_t band = rows_per_band(size);
  // Enough bands to share out, and few enough that their text takes little memory.
  std::vector<std::string> texts(16);
  for (std::int32_t top = 0, rows = 0; top < size.height; top += rows) {
    rows = static_cast<std::int32_t>(
        std::min<std::int64_t>(std::ssize(texts) * band, size.height - top));
    for_each_band({size.width, rows}, [&](std::int32_t begin, std::int32_t end) {
      std::vector<double> costs(size.width);
      for (std::int32_t y = begin; y < end; ++y) {
        cells.read_row({0, top + y}, size.width, costs.data());
        format(costs, texts[begin / band]);
      }
    });
    for (std::string& text : texts) {
      file.write(text);
      text.clear();
    }
  }
}

RowFormat number_rows(char separator, std::string wall) {
  return [separator, wall = std::move(wall)](std::span<const double> costs, std::string& text) {
    std::array<char, 32> digits;
    for (const double cost : costs) {
      const bool whole = std::abs(cost) < 1e15 && static_cast<std::int64_t>(cost) == cost;
      const auto [end, error] =
          whole ? std::to_chars(digits.begin(), digits.end(), static_cast<std::int64_t>(cost))
                : std::to_chars(digits.begin(), digits.end(), cost);
      text += cost == infinity ? wall : std::string_view(digits.data(), end);
      text += separator;
    }
    text.back() = '\n';
  };
}

}  // namespace wayfield::maps
