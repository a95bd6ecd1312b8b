#include "paths/input/survey.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include "grid/simd_targets.hpp"
#include "grid/threads.hpp"
#include "grid/wall_test.hpp"
#include "paths/input/checks.hpp"
#include "wayfield/error.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paths/input/survey.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Adds a run of cells to `survey`, a vector of D at a time; `count` is at least one vector.
template <class D, class T>
void survey_run(D d, const T* cells, std::size_t count, WallTest<T> walls, Survey& survey) {
  constexpr bool real = std::is_floating_point_v<T>;
  const auto zero = hn::Zero(d);
  const auto top = hn::Set(d, real ? std::numeric_limits<T>::infinity() : hwy::HighestValue<T>());
  const auto mark = hn::Set(d, walls.mark);
  const auto marked = hn::FirstN(d, walls.marked ? hn::Lanes(d) : 0);
  auto least = top;
  auto least_positive = top;
  auto greatest = zero;
  auto all_open = hn::Eq(zero, zero);
  auto all_whole = all_open;

  for (std::size_t next = 0; next < count; next += hn::Lanes(d)) {
    const auto cost = hn::LoadU(d, cells + std::min(next, count - hn::Lanes(d)));
    auto open = hn::Not(hn::And(marked, hn::Eq(cost, mark)));
    if constexpr (real) open = hn::And(open, hn::Lt(cost, top));
    const auto low = hn::IfThenElse(open, cost, top);
    const auto high = hn::IfThenElseZero(open, cost);
    least = hn::Min(least, low);
    least_positive = hn::Min(least_positive, hn::IfThenElse(hn::Eq(cost, zero), top, low));
    greatest = hn::Max(greatest, high);
    all_open = hn::And(all_open, open);
    if constexpr (real) all_whole = hn::And(all_whole, hn::Eq(high, hn::Floor(high)));
  }

  std::array<std::array<T, hn::MaxLanes(D{})>, 3> lanes;
  hn::StoreU(least, d, lanes[0].data());
  hn::StoreU(least_positive, d, lanes[1].data());
  hn::StoreU(greatest, d, lanes[2].data());
  const auto used = [&](int which) { return std::span(lanes[which].data(), hn::Lanes(d)); };
  survey.least = std::min<double>(survey.least, std::ranges::min(used(0)));
  survey.least_positive = std::min<double>(survey.least_positive, std::ranges::min(used(1)));
  survey.greatest = std::max<double>(survey.greatest, std::ranges::max(used(2)));
  survey.has_walls |= !hn::AllTrue(d, all_open);
  survey.whole_numbers &= hn::AllTrue(d, all_whole);
}

/// Adds the cells from `begin` to `end`, counted row by row, to `survey`.
void survey_cells(const CostView& costs, std::int64_t begin, std::int64_t end, Survey& survey) {
  costs.visit([&]<class T>(GridView<T> cells) HWY_ATTR {
    const WallTest<T> walls(costs.wall());
    const std::int64_t run = cells.outerStride() == cells.cols() ? cells.size() : cells.cols();
    while (begin < end) {
      const T* first = cells.data() + begin / run * cells.outerStride() + begin % run;
      const std::size_t count = std::min(end - begin, run - begin % run);
      if (count >= hn::Lanes(hn::ScalableTag<T>())) {
        survey_run(hn::ScalableTag<T>(), first, count, walls, survey);
      } else {
        survey_run(hn::CappedTag<T, 1>(), first, count, walls, survey);
      }
      begin += count;
    }
  });
}

}  // namespace wayfield::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield {
namespace {

HWY_EXPORT(survey_cells);

/// Large enough to repay waking a second thread.
constexpr std::int64_t cells_per_piece = 1 << 18;

}  // namespace

Survey survey_costs(const CostView& costs, int threads, const std::stop_token& stop) {
  Survey whole;
  std::mutex merging;
  for_each_piece(threads, costs.size().cells(), cells_per_piece, [&](auto begin, auto end) {
    if (stop.stop_requested()) throw Stopped();
    Survey part;
    HWY_DYNAMIC_DISPATCH(survey_cells)(costs, begin, end, part);
    const std::lock_guard lock(merging);
    whole = {std::min(whole.least, part.least), std::min(whole.least_positive, part.least_positive),
             std::max(whole.greatest, part.greatest), whole.has_walls || part.has_walls,
             whole.whole_numbers && part.whole_numbers};
  });
  if (whole.least < 0) refuse_negative_cost(costs);
  return whole;
}

StartSurvey survey_starts(const Seeds& seeds) {
  StartSurvey survey;
  for (std::size_t i = 0; seeds.has_start_values() && i < seeds.size(); ++i) {
    survey.greatest = std::max(survey.greatest, seeds.start(i));
    survey.whole_numbers &= seeds.start(i) == std::floor(seeds.start(i));
  }
  return survey;
}

}  // namespace wayfield
#endif
