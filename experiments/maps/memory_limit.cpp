#include "maps/memory_limit.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "wayfield/error.hpp"

namespace wayfield::maps {

void require_memory(Size size, double bytes_per_cell, std::string_view what) {
  const double needed = static_cast<double>(size.cells()) * bytes_per_cell;
  const double limit =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (needed > limit) {
    throw InputError(fmt::format("{} of {} needs {:.1f} GB of memory, and there are {:.1f} GB",
                                 what, to_string(size), needed / 1e9, limit / 1e9));
  }
}

}  // namespace wayfield::maps
