#pragma once

#include <cstdint>
#include <functional>

#include "wayfield/cell.hpp"

namespace wayfield::maps {

/// The rows that make a band of about `cells` cells: at least one.
[[nodiscard]] std::int32_t rows_per_band(Size size, std::int32_t cells = 1 << 16);

/// Calls `work(begin, end)` in parallel for each band of `rows_per_band(size)` rows. If bands
/// throw, the topmost one's exception reaches the caller, whatever the threads did.
void for_each_band(Size size, const std::function<void(std::int32_t, std::int32_t)>& work);

}  // namespace wayfield::maps
