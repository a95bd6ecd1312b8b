// Bad input, stopping, progress and counters.

#include <gmock/gmock.h>

#include "maps/generate/generators.hpp"
#include "paths/random_case.hpp"
#include "wayfield/error.hpp"
#include "wayfield/links.hpp"
#include "wayfield/route.hpp"

namespace wayfield::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class EveryDistanceCall : public testing::TestWithParam<std::string> {
 protected:
  static void expect_refusal(const CostView& costs, const std::vector<Cell>& sources,
                             const std::string& cause, DistanceOptions options = {}) {
    options.algorithm = GetParam();
    EXPECT_THAT([&] { (void)distance_field(costs, sources, options); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
  }

  maps::Map flat_ = maps::generate(GetParam() == "scan" ? "flat:150x120" : "flat:500");
  DistanceOptions options_{.algorithm = GetParam(), .control = {.threads = 3}};
};

TEST_P(EveryDistanceCall, NamesTheCauseOfBadInput) {
  const Grid<double> costs{{1, infinity, 1}};
  expect_refusal(costs, {{1, 0}}, "source 1,0 is on a wall");
  expect_refusal(costs, {{3, 0}}, "source 3,0 is off the map");
  expect_refusal(costs, {{0, -1}}, "source 0,-1 is off the map");
  expect_refusal(costs, {}, "at least one source");
  expect_refusal(costs, {{0, 0}}, "maximum cost", {.max_cost = std::nan("")});
  expect_refusal(costs, {{0, 0}}, "delta", {.delta = -1});
  expect_refusal(costs, {{0, 0}}, "16, 32 or 64", {.tile = 20});
  expect_refusal(costs, {{0, 0}}, "width and height", {.rule = {.cell_width = 0}});
  expect_refusal(costs, {{0, 0}}, "threads", {.control = {.threads = -2}});
  expect_refusal(Grid<double>{{1, -infinity}}, {{0, 0}}, "cell 1,0 has the negative cost");

  Grid<std::int16_t> wide = Grid<std::int16_t>::Ones(9, 301);
  wide(8, 300) = -3;
  expect_refusal(wide, {{0, 0}}, "cell 300,8 has the negative cost -3");
}

TEST_P(EveryDistanceCall, ReportsRisingProgress) {
  std::vector<double> shares;
  options_.control.progress = [&](double share) { shares.push_back(share); };
  (void)distance_field(flat_.costs(), {{0, 0}}, options_);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_THAT(shares, testing::Contains(testing::AllOf(testing::Gt(0), testing::Lt(1))));
  EXPECT_EQ(shares.back(), 1);
}

TEST(Progress, IsNotReportedForEachCellOfACorridor) {
  constexpr int length = 100'000;
  int reports = 0;
  const Control control{.progress = [&](double) { ++reports; }};
  const auto expect_few_reports = [&](std::string_view call) {
    EXPECT_LT(std::exchange(reports, 0), length / 20) << call;
  };
  const Grid<std::uint8_t> ones = Grid<std::uint8_t>::Ones(1, length);
  for (const Variant& variant : distance_variants()) {
    if (variant.name == "scan") continue;
    (void)distance_field(ones, {{0, 0}},
                         {.algorithm = std::string(variant.name), .control = control});
    expect_few_reports(variant.name);
  }
  for (const Variant& variant : route_variants()) {
    (void)Router(ones).route({0, 0}, {length - 1, 0}, {std::string(variant.name), control});
    expect_few_reports(variant.name);
  }
  const Grid<std::uint8_t> zeros = Grid<std::uint8_t>::Zero(1, length);
  (void)flow_field(zeros, {{0, 0}}, {.control = control});
  expect_few_reports("flow");
}

TEST_P(EveryDistanceCall, StopsPartWay) {
  std::stop_source stop;
  options_.control.stop = stop.get_token();
  options_.control.progress = [&](double share) { share > 0.01 && stop.request_stop(); };
  EXPECT_THROW((void)distance_field(flat_.costs(), {{0, 0}}, options_), Stopped);
}

TEST_P(EveryDistanceCall, PassesOnWhatProgressThrows) {
  options_.control.progress = [](double share) {
    if (share > 0.01) throw std::range_error("from the callback");
  };
  EXPECT_THROW((void)distance_field(flat_.costs(), {{0, 0}}, options_), std::range_error);
}

TEST_P(EveryDistanceCall, CountsItsWork) {
  WorkCounters work;
  options_.counters = &work;
  (void)distance_field(flat_.costs(), {{0, 0}}, options_);
  EXPECT_GE(work.relaxations, static_cast<std::uint64_t>(flat_.size().cells()));
  EXPECT_LE(work.buckets, work.relaxations);
  EXPECT_LE(work.tile_span, work.tile_visits);
}

INSTANTIATE_TEST_SUITE_P(Distance, EveryDistanceCall,
                         testing::ValuesIn(names_of(distance_variants())), test_name);

TEST(Distance, CountsBucketsAndTiles) {
  const Grid<int> costs = Grid<int>::Ones(500, 500);
  const auto work_of = [&](const char* algorithm) {
    WorkCounters work;
    (void)distance_field(costs, {{0, 0}}, {.algorithm = algorithm, .delta = 1, .counters = &work});
    return work;
  };
  EXPECT_EQ(work_of("heap").buckets, 0U);
  for (const char* algorithm : {"dial", "bfs", "delta"})
    EXPECT_NEAR(work_of(algorithm).buckets, 999, 1) << algorithm;
  EXPECT_GE(work_of("delta-tiled").tile_span, 2U * (500 / 64));
}

TEST(Distance, RefusesStartValuesThatAreNoDistances) {
  for (const double start : {-1.0, infinity, std::nan("")})
    EXPECT_THAT([&] { Seeds({{3, 4}}, {start}); }, ThrowsMessage<InputError>(HasSubstr("3,4")));
  EXPECT_THROW(Seeds({{0, 0}}, {1.0, 2.0}), InputError);
}

TEST(Distance, RefusesWhatNoVariantCouldDo) {
  Grid<double> costs = Grid<double>::Ones(2, 3);
  Grid<double> narrow(2, 2);
  const auto refused = [](const char* cause) {
    return ThrowsMessage<InputError>(HasSubstr(cause));
  };
  EXPECT_THAT([&] { distance_field(costs, {{0, 0}}, narrow); }, refused("the output is 2x2"));
  EXPECT_THAT([&] { distance_field(costs, {{0, 0}}, costs); }, refused("overlap"));
  EXPECT_THAT([&] { distance_field(costs.leftCols(2), {{0, 0}}, costs.rightCols(2)); },
              refused("overlap"));
  EXPECT_THAT([&] { (void)distance_field(costs, {{0, 0}}, {.algorithm = "dail"}); },
              refused("did you mean 'dial'"));
  EXPECT_THAT([] { (void)distance_field(Grid<int>(0, 4), {{0, 0}}); }, refused("no cells"));
  EXPECT_THAT([] { (void)checked_size(46341, 46341); }, refused("17 GB"));
}

}  // namespace
}  // namespace wayfield::test
