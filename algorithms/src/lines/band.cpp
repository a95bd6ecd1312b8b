#include "lines/band.hpp"

#include <array>
#include <bit>
#include <numeric>

#include "grid/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lines/band.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Lists segments that may touch `band`, from `position` on, until `found` is nearly full.
/// Each band scans all the ranges, a vector at a time, which is cheaper than sorting them.
std::size_t find_segments(const BandRanges& ranges, std::uint8_t band, std::size_t& position,
                          std::span<std::size_t> found) {
  const hn::CappedTag<std::uint8_t, 64> bytes;
  const std::size_t lanes = hn::Lanes(bytes);
  const auto wanted = hn::Set(bytes, band);
  const std::size_t end = ranges.first.size();
  std::size_t count = 0;
  std::size_t next = position;
  for (; next < end && count + lanes + 3 <= found.size(); next += lanes) {
    const auto missed = hn::Or(hn::Gt(hn::LoadU(bytes, ranges.first.data() + next), wanted),
                               hn::Lt(hn::LoadU(bytes, ranges.last.data() + next), wanted));
    std::uint64_t touching = 0;
    hn::StoreMaskBits(bytes, hn::Not(missed), reinterpret_cast<std::uint8_t*>(&touching));
    // Four at a time, needed or not, so that the loop's end is predicted. Counting the zeros
    // of a word that may be 0 would branch.
    constexpr std::uint64_t top_bit = std::uint64_t{1} << 63;
    std::size_t* listed = found.data() + count;
    count += std::popcount(touching);
    do {
      for (int i = 0; i < 4; ++i, touching &= touching - 1)
        *listed++ = next + std::countr_zero(touching | top_bit);
    } while (touching != 0);
  }
  position = next;
  return count;
}

}  // namespace
}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {
namespace {

HWY_EXPORT(find_segments);

template <class Wanted, class Given>
Wanted converted(const Given& segment) {
  if constexpr (std::is_same_v<Wanted, Given>) {
    return segment;
  } else if constexpr (std::is_same_v<Wanted, Segment>) {
    return {nearest_cell(segment.from), nearest_cell(segment.to)};
  } else {
    return {centre_of(segment.from), centre_of(segment.to)};
  }
}

}  // namespace

template <class Wanted, class Given>
std::span<const Wanted> Band::next(std::span<const Given> segments, std::vector<Wanted>& buffer) {
  if (position_ >= segments.size()) return {};
  const std::size_t begin = position_;
  std::array<std::size_t, chunk> found;
  std::size_t count = std::min(chunk, segments.size() - begin);
  if (ranges_ != nullptr) {
    count = HWY_DYNAMIC_DISPATCH(find_segments)(*ranges_, index_, position_, found);
  } else {
    position_ += count;
  }
  progress_.advance(static_cast<std::int64_t>(position_ - begin));
  if (ranges_ == nullptr) {
    if constexpr (std::is_same_v<Wanted, Given>) return segments.subspan(begin, count);
    std::iota(found.begin(), found.begin() + count, begin);
  }
  // Copying them in a loop of its own lets the cache misses overlap.
  buffer.resize(std::max(buffer.size(), count));
  for (std::size_t i = 0; i < count; ++i) buffer[i] = converted<Wanted>(segments[found[i]]);
  return {buffer.data(), count};
}

void check_points(AnySegments segments) {
  const auto* real = std::get_if<std::span<const RealSegment>>(&segments);
  if (real == nullptr) return;
  for (const auto& [from, to] : *real) {
    if (!in_range(from)) detail::refuse_point(from);
    if (!in_range(to)) detail::refuse_point(to);
  }
}

std::span<const Segment> Band::next_whole() {
  return std::visit([&](auto segments) { return next(segments, whole_); }, segments_);
}

std::span<const RealSegment> Band::next_real() {
  return std::visit([&](auto segments) { return next(segments, real_); }, segments_);
}

}  // namespace wayfield
#endif
