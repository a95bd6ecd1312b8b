#include "bits/expand_bits.hpp"

#include <bit>

#include "grid/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bits/expand_bits.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little, "masks are loaded from words");

enum class Effect : std::uint8_t { paint, copy, add };

/// Applies the bits of one word to `count` cells, at most 64.
template <Effect How, class T>
HWY_INLINE void expand_word(std::uint64_t word, T* cells, std::size_t count, T ink) {
  const hn::CappedTag<T, 64> d;
  const std::size_t lanes = hn::Lanes(d);
  const auto inks = hn::Set(d, ink);
  std::size_t done = 0;
  for (; done + lanes <= count; done += lanes) {
    const std::uint64_t bits = word >> done;
    const auto set = hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
    auto result = hn::IfThenElseZero(set, inks);
    if (How == Effect::paint) result = hn::IfThenElse(set, inks, hn::LoadU(d, cells + done));
    if (How == Effect::add) result = hn::Add(result, hn::LoadU(d, cells + done));
    hn::StoreU(result, d, cells + done);
  }
  if (done == count) return;
#if HWY_TARGET <= HWY_AVX3
  // Masked loads and stores cannot fault here.
  const std::uint64_t bits = word >> done;
  const auto inside = hn::FirstN(d, count - done);
  const auto set = hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
  auto result = hn::IfThenElseZero(set, inks);
  if (How == Effect::add) result = hn::Add(result, hn::MaskedLoad(inside, d, cells + done));
  hn::BlendedStore(result, How == Effect::paint ? hn::And(set, inside) : inside, d, cells + done);
#else
  for (; done < count; ++done) {
    const T before = How == Effect::copy ? 0 : cells[done];
    const T after = How == Effect::add ? before + ink : ink;
    cells[done] = ((word >> done) & 1) != 0 ? after : before;
  }
#endif
}

template <Effect How, class T>
HWY_INLINE void expand(const BitPlane& rows, Box area, const Canvas<T> canvas) {
  const std::int32_t left = area.first.x & ~63;
  const std::int64_t width = area.last.x + 1 - left;
  const std::uint64_t* first_strip = rows.strip(left / 64);
  const std::ptrdiff_t stride = rows.stride();
  for (std::int32_t y = area.first.y; y <= area.last.y; ++y) {
    T* cells = &canvas.cells[{left, y}];
    const std::uint64_t* word = first_strip + y;
    std::int64_t x = 0;
    for (; x + 64 <= width; x += 64, word += stride) {
      if (How == Effect::copy || *word != 0) expand_word<How>(*word, cells + x, 64, canvas.ink);
    }
    if (x < width) expand_word<How>(*word, cells + x, width - x, canvas.ink);
  }
}

void paint(const BitPlane& rows, Box area, const AnyCanvas& canvas) {
  if (const auto* bytes = std::get_if<Canvas<std::uint8_t>>(&canvas)) {
    expand<Effect::paint>(rows, area, *bytes);
  } else {
    expand<Effect::paint>(rows, area, std::get<Canvas<float>>(canvas));
  }
}

void copy(const BitPlane& rows, Box area, Canvas<std::uint8_t> canvas) {
  expand<Effect::copy>(rows, area, canvas);
}

void add(const BitPlane& rows, Box area, Canvas<std::uint32_t> canvas) {
  expand<Effect::add>(rows, area, canvas);
}

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(paint);
HWY_EXPORT(copy);
HWY_EXPORT(add);

void paint_bits(const BitPlane& rows, Box area, const AnyCanvas& canvas) {
  HWY_DYNAMIC_DISPATCH(paint)(rows, area, canvas);
}

void copy_bits(const BitPlane& rows, Box area, Canvas<std::uint8_t> canvas) {
  HWY_DYNAMIC_DISPATCH(copy)(rows, area, canvas);
}

void add_bits(const BitPlane& rows, Box area, Canvas<std::uint32_t> canvas) {
  HWY_DYNAMIC_DISPATCH(add)(rows, area, canvas);
}

}  // namespace wayfield
#endif
