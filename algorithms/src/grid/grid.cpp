#include "wayfield/grid.hpp"

#include <sys/mman.h>

#include <cmath>
#include <memory>

#include "wayfield/error.hpp"

namespace wayfield {

Size checked_size(std::int64_t width, std::int64_t height) {
  if (width > 0 && height > 0 && width <= max_cells / height) {
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
  }
  const std::string map = "a map of " + std::to_string(width) + "x" + std::to_string(height);
  if (width <= 0 || height <= 0) throw InputError(map + " has no cells");
  const double bytes = static_cast<double>(width) * static_cast<double>(height) * sizeof(double);
  throw InputError(map + " is past the limit of " + std::to_string(max_cells) +
                   " cells; its distances alone would need " +
                   std::to_string(std::llround(std::min(bytes / 1e9, 1e18))) + " GB of memory");
}

void advise_huge_pages([[maybe_unused]] void* buffer, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  if (std::align(huge_page, huge_page, buffer, bytes) != nullptr) {
    madvise(buffer, bytes - bytes % huge_page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace wayfield
