#include "paths/sweeps/flat_kernel.hpp"

#include <cmath>

#include "grid/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paths/sweeps/flat_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "paths/sweeps/settle-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {

/// Whether every distance is a small whole number or a half, which floats add as doubles do.
bool floats_are_exact(const FlatTerrain& terrain) {
  const auto is_small_whole = [](double x) { return x == std::floor(x) && x < exact_in_float; };
  const Rule& rule = terrain.rule;
  // A wall value of 1.00000001 would round to the cost 1.
  const double wall = terrain.costs.wall().value_or(0);
  return rule.moves == Moves::four && terrain.survey.whole_numbers &&
         is_small_whole(terrain.survey.greatest) && terrain.starts.whole_numbers &&
         is_small_whole(terrain.starts.greatest) && is_small_whole(rule.cell_width) &&
         is_small_whole(rule.cell_height) && !(wall > std::floor(wall));
}

/// Settles in floats, twice as many to a vector, for as long as they are exact.
template <int side>
class FlatKernel final : public TileKernel {
 public:
  explicit FlatKernel(const FlatTerrain& terrain)
      : floats_(terrain),
        doubles_(terrain),
        costs_(terrain.costs),
        in_floats_(floats_are_exact(terrain)) {}

  void settle(TileVisit& visit) override {
    in_floats_ = in_floats_ && floats_.settle(visit);
    if (!in_floats_) doubles_.settle(visit);
  }

  void plan_prefetch(const TileArea& area, Prefetcher& prefetcher) const override {
    costs_.visit(
        [&](auto cells) { prefetcher.add(span_of(cells).from(area.origin), area.extent); });
  }

  [[nodiscard]] std::uint64_t relaxations() const override {
    return floats_.relaxations() + doubles_.relaxations();
  }

 private:
  LaneSettler<float, side> floats_;
  LaneSettler<double, side> doubles_;
  const CostView& costs_;
  bool in_floats_;
};

std::unique_ptr<TileKernel> make_kernel(const FlatTerrain& terrain, int side) {
  if (side == 16) return std::make_unique<FlatKernel<16>>(terrain);
  if (side == 32) return std::make_unique<FlatKernel<32>>(terrain);
  return std::make_unique<FlatKernel<64>>(terrain);
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {

HWY_EXPORT(make_kernel);

std::unique_ptr<TileKernel> make_flat_kernel(const FlatTerrain& terrain, int side) {
  return HWY_DYNAMIC_DISPATCH(make_kernel)(terrain, side);
}

}  // namespace wayfield
#endif
