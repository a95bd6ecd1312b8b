#include "wayfield/certificate.hpp"

#include <gmock/gmock.h>

#include "paths/random_case.hpp"

namespace wayfield::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

TEST(Certificate, AcceptsTheExactFieldAndRejectsAnyOneWrongCell) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    RandomCase trial(seed);
    Grid<double> field = trial.solve("heap");
    const auto fault = [&] {
      return find_field_fault(trial.map.costs(), trial.seeds(), view_of(field), trial.options.rule,
                              trial.options.max_cost);
    };
    ASSERT_EQ(fault(), std::nullopt) << "seed " << seed;

    double& cell = field(trial.random.below(static_cast<int>(field.size())));
    const double right = cell;
    for (const double wrong : {std::nextafter(right, -1), std::nextafter(right, infinity), 0.0,
                               infinity, std::nan("")}) {
      cell = wrong;
      EXPECT_EQ(fault().has_value(), wrong != right) << "seed " << seed << ", " << wrong;
    }
  }
}

TEST(Certificate, RejectsAPlateauThatOnlySupportsItself) {
  const Grid<int> costs{{1, 5, 0, 0}};
  const Grid<double> field{{0, 5, 5, 5}};
  const Grid<double> sunken{{0, 5, 2, 2}};
  EXPECT_EQ(find_field_fault(costs, {{0, 0}}, view_of(field), {}), std::nullopt);
  EXPECT_THAT(find_field_fault(costs, {{0, 0}}, view_of(sunken), {}),
              Optional(HasSubstr("cell 2,0")));
}

TEST(Certificate, HoldsASourceToItsStartValueOrLess) {
  const Grid<int> costs{{1, 1, 1}};
  const auto fault = [&](const Grid<double>& field) {
    return find_field_fault(costs, Seeds({{0, 0}, {2, 0}}, {1, 9}), view_of(field), {});
  };
  EXPECT_EQ(fault(Grid<double>{{1, 2, 3}}), std::nullopt);
  EXPECT_THAT(fault(Grid<double>{{1, 2, 9}}), Optional(HasSubstr("2,0")));
  EXPECT_THAT(fault(Grid<double>{{0, 1, 2}}), Optional(HasSubstr("0,0")));
}

TEST(Certificate, ChecksTheStepsAndCostOfARoute) {
  const Grid<double> costs{{1, infinity}, {2, 3}};
  const auto fault = [&](const Route& route) {
    return find_route_fault(costs, {0, 0}, {1, 1}, route, {Moves::eight});
  };
  EXPECT_EQ(fault({5, {{0, 0}, {0, 1}, {1, 1}}}), std::nullopt);
  EXPECT_THAT(fault({4, {{0, 0}, {0, 1}, {1, 1}}}), Optional(HasSubstr("add up to 5")));
  EXPECT_THAT(fault({5, {{0, 0}, {1, 0}, {1, 1}}}), Optional(HasSubstr("1,0 is not allowed")));
  EXPECT_THAT(fault({5, {{0, 0}, {1, 1}}}), Optional(HasSubstr("1,1 is not allowed")));
  EXPECT_THAT(fault({2, {{0, 0}, {0, 1}}}), Optional(HasSubstr("does not lead")));
}

}  // namespace
}  // namespace wayfield::test
