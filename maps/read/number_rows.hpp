#pragma once

#include "maps/files/table.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {

inline constexpr std::string_view blanks_advice =
    "give --blanks wall if empty fields are walls, as pandas writes NaN, or --blanks skip if they "
    "are only a margin";

/// Which fields of each row hold numbers.
struct NumberColumns {
  /// How many are passed over first.
  std::size_t skipped = 0;
  std::int64_t width = 0;
  bool blanks_are_walls = false;
};

/// In parallel. Throws InputError for the first row of another length, or field that is no number.
[[nodiscard]] Grid<double> read_number_rows(const Table& table, std::span<const Line> rows,
                                            NumberColumns columns);

}  // namespace wayfield::maps
