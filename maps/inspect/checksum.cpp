#include "maps/inspect/checksum.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <format>

namespace wayfield::maps {

static_assert(std::endian::native == std::endian::little,
              "checksums hash cells as they are stored");

std::string checksum(const void* bytes, std::size_t count) {
  return std::format("{:016x}", XXH3_64bits(bytes, count));
}

}  // namespace wayfield::maps
