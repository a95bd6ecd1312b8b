#include "paths/tiled/settler.hpp"

#include <cmath>

#include "grid/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paths/tiled/settler.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "paths/tiled/settle-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// Whether every step costs a small whole number or a half, which floats add as doubles do.
bool floats_are_exact(const TileGround& ground) {
  const auto is_small_whole = [](double x) { return x == std::floor(x) && x < exact_in_float; };
  const Rule& rule = ground.rule;
  // A wall value of 1.00000001 would round to the cost 1.
  const double wall = ground.costs.wall().value_or(0);
  return rule.moves == Moves::four && ground.survey.whole_numbers &&
         is_small_whole(ground.survey.greatest) && is_small_whole(rule.cell_width) &&
         is_small_whole(rule.cell_height) && !(wall > std::floor(wall));
}

/// Settles in floats, twice as many to a vector, for as long as they are exact.
template <int side>
class WideningSettler final : public TileSettler {
 public:
  explicit WideningSettler(const TileGround& ground)
      : floats_(ground), doubles_(ground), ground_(ground), in_floats_(floats_are_exact(ground)) {}

  void settle(TileVisit& visit) override {
    in_floats_ = in_floats_ && floats_.settle(visit);
    if (!in_floats_) doubles_.settle(visit);
  }

  [[nodiscard]] std::uint64_t relaxations() const override {
    return floats_.relaxations() + doubles_.relaxations();
  }

 private:
  LaneSettler<float, side> floats_;
  LaneSettler<double, side> doubles_;
  const TileGround& ground_;
  bool in_floats_;
};

std::unique_ptr<TileSettler> make_settler(const TileGround& ground) {
  if (ground.side == 16) return std::make_unique<WideningSettler<16>>(ground);
  if (ground.side == 32) return std::make_unique<WideningSettler<32>>(ground);
  return std::make_unique<WideningSettler<64>>(ground);
}

MergedBorder merge_lanes(double* known, const double* offered, int side) {
  const hn::CappedTag<double, 16> d;
  const auto far = hn::Set(d, infinity);
  auto least = far;
  LineMask lowered = 0;
  for (int i = 0; i < side; i += hn::MaxLanes(d)) {
    const auto offer = hn::LoadU(d, offered + i);
    const auto before = hn::LoadU(d, known + i);
    const auto lower = hn::Lt(offer, before);
    lowered |= bits_of(d, lower) << i;
    least = hn::Min(least, hn::IfThenElse(lower, offer, far));
    hn::StoreU(hn::Min(offer, before), d, known + i);
  }
  return {lowered, hn::GetLane(hn::MinOfLanes(d, least))};
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(make_settler);
HWY_EXPORT(merge_lanes);

MergedBorder merge_border(double* known, const double* offered, int side) {
  return HWY_DYNAMIC_DISPATCH(merge_lanes)(known, offered, side);
}

std::unique_ptr<TileSettler> TileSettler::make(const TileGround& ground) {
  return HWY_DYNAMIC_DISPATCH(make_settler)(ground);
}

}  // namespace wayfield
#endif
