// libpng compresses on one thread. Deflate streams that end on a byte can be joined, so here each
// band of rows is compressed apart, as a chunk of its own.

#include "maps/pictures/png.hpp"

#include <isa-l/igzip_lib.h>
#include <zlib.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "maps/system/row_bands.hpp"
#include "maps/files/output_file.hpp"

namespace wayfield::maps {
namespace {

using namespace std::string_literals;
using Bytes = std::vector<Bytef>;

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string chunk(const char* kind, const std::string& content) {
  const std::string body = kind + content;
  const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return big_endian(content.size()) + body + big_endian(sum);
}

/// Each row as its difference from the row above, which packs as well here as the slower filters.
Bytes filter_rows(const Colour* pixels, std::int32_t width, std::int32_t begin, std::int32_t end) {
  constexpr Bytef no_filter = 0;
  constexpr Bytef up_filter = 2;
  const std::size_t length = width * sizeof(Colour);
  Bytes rows((end - begin) * (length + 1));
  auto next = rows.begin();
  for (std::int32_t y = begin; y < end; ++y) {
    const Bytef* row = reinterpret_cast<const Bytef*>(pixels) + y * length;
    *next++ = y == 0 ? no_filter : up_filter;
    next = y == 0 ? std::copy_n(row, length, next)
                  : std::transform(row, row + length, row - length, next, std::minus<>());
  }
  return rows;
}

/// ISA-L 2.30 leaves the wide registers dirty, which halves the speed of the thread's later work.
void clear_wide_registers() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx")) []() __attribute__((target("avx"))) { _mm256_zeroupper(); }();
#endif
}

/// ISA-L packs about as tightly as zlib's fastest level, in a fraction of the time.
std::string deflate_band(Bytes& rows, bool last) {
  std::string packed(ISAL_DEF_MAX_HDR_SIZE + compressBound(rows.size()), '\0');
  Bytes scratch(ISAL_DEF_LVL1_DEFAULT);
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_stateless_init(stream.get());
  stream->level = 1;
  stream->level_buf = scratch.data();
  stream->level_buf_size = scratch.size();
  stream->flush = FULL_FLUSH;
  stream->end_of_stream = last ? 1 : 0;
  stream->next_in = rows.data();
  stream->avail_in = rows.size();
  stream->next_out = reinterpret_cast<Bytef*>(packed.data());
  stream->avail_out = packed.size();
  if (isal_deflate_stateless(stream.get()) != COMP_OK) {
    throw std::logic_error("a picture's rows could not be compressed");
  }
  packed.resize(stream->total_out);
  return packed;
}

struct Band {
  std::string chunk;
  uLong sum = 0;
  z_off_t length = 0;
};

}  // namespace

void write_png(const std::filesystem::path& path, std::span<const Colour> pixels, Size size) {
  const std::int32_t band_height = rows_per_band(size);
  std::vector<Band> bands((size.height - 1) / band_height + 1);
  for_each_band(size, [&](std::int32_t begin, std::int32_t end) {
    Bytes rows = filter_rows(pixels.data(), size.width, begin, end);
    bands[begin / band_height] = {chunk("IDAT", deflate_band(rows, end == size.height)),
                                  isal_adler32(1, rows.data(), rows.size()), std::ssize(rows)};
    clear_wide_registers();
  });

  const std::string eight_bit_colour = "\x08\x02\0\0\0"s;
  const std::string zlib_header = "\x78\x01";
  OutputFile file(path);
  file.write("\x89PNG\r\n\x1a\n");
  file.write(chunk("IHDR", big_endian(size.width) + big_endian(size.height) + eight_bit_colour));
  file.write(chunk("IDAT", zlib_header));
  uLong sum = 1;
  for (const Band& band : bands) {
    file.write(band.chunk);
    sum = adler32_combine(sum, band.sum, band.length);
  }
  file.write(chunk("IDAT", big_endian(sum)));
  file.write(chunk("IEND", ""));
  file.commit();
}

}  // namespace wayfield::maps
