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
    constexpr std::ptrdiff_t longest_number = 32;
    std::array<char, 4096> buffer;
    char* const last = buffer.data() + buffer.size();
    char* next = buffer.data();
    for (const double cost : costs) {
      if (last - next <= longest_number)
        text.append(buffer.data(), std::exchange(next, buffer.data()));
      if (cost == infinity) {
        next = std::ranges::copy(wall, next).out;
      } else if (std::abs(cost) < 1e15 && static_cast<std::int64_t>(cost) == cost) {
        next = std::to_chars(next, last, static_cast<std::int64_t>(cost)).ptr;
      } else {
        next = std::to_chars(next, last, cost).ptr;
      }
      *next++ = separator;
    }
    text.append(buffer.data(), next);
    text.back() = '\n';
  };
}

}  // namespace wayfield::maps
