#pragma once

#include <array>
#include <cstddef>

#include "grid/cell_span.hpp"

namespace wayfield {

/// Fetches rectangles of large grids into the cache, a few rows at a time. The processor cannot
/// foresee a tile's short rows, and asking for them all at once would stall it just as long.
class Prefetcher {
 public:
  template <class T>
  void add(CellSpan<T> cells, Size size) {
    constexpr std::ptrdiff_t bytes = sizeof(T);
    rectangles_.at(count_++) = {reinterpret_cast<const char*>(cells.data_handle()),
                                cells.stride(0) * bytes, size.width * bytes, size.height};
  }

  void fetch_some() {
    for (std::ptrdiff_t lines = 0; lines < lines_at_once && next_ < count_;) {
      Rectangle& rectangle = rectangles_[next_];
      for (std::ptrdiff_t x = 0; x < rectangle.width - 1; x += line, ++lines) {
        __builtin_prefetch(rectangle.row + x, 0, 2);
      }
      __builtin_prefetch(rectangle.row + rectangle.width - 1, 0, 2);
      ++lines;
      if (--rectangle.rows == 0) {
        ++next_;
      } else {
        rectangle.row += rectangle.stride;
      }
    }
  }

  void fetch_rest() {
    while (next_ < count_) fetch_some();
    next_ = count_ = 0;
  }

 private:
  static constexpr std::ptrdiff_t line = 64;
  /// About as many misses as a core can have under way.
  static constexpr std::ptrdiff_t lines_at_once = 24;

  struct Rectangle {
    const char* row;
    std::ptrdiff_t stride;
    std::ptrdiff_t width;
    int rows;
  };

  std::array<Rectangle, 3> rectangles_{};
  std::size_t count_ = 0;
  std::size_t next_ = 0;
};

}  // namespace wayfield
