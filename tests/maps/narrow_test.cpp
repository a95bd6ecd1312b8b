#include "maps/model/narrow.hpp"

#include <gtest/gtest.h>

#include "maps/system/row_bands.hpp"

namespace wayfield::maps {
namespace {

/// The bytes of a cell in a map of ones that holds `odd` costs at its far end, in its last band.
std::size_t bytes_to_hold(const std::vector<double>& odd) {
  Grid<double> costs = Grid<double>::Ones(130, 1100);
  std::ranges::copy(odd, costs.data() + costs.size() - odd.size());
  const Map map = narrowest_map({.cells = costs});
  Grid<double> again(costs.rows(), costs.cols());
  for (int y = 0; y < again.rows(); ++y) map.costs().read_row({0, y}, 1100, &again(y, 0));
  EXPECT_TRUE((again == costs).all());
  return map.costs().visit([]<class T>(GridView<T>) { return sizeof(T); });
}

TEST(Narrowing, TakesTheSmallestExactType) {
  EXPECT_EQ(bytes_to_hold({255, infinity}), 1);
  EXPECT_EQ(bytes_to_hold({0, 254, infinity}), 1);
  EXPECT_EQ(bytes_to_hold({0, 255, infinity}), 2);
  EXPECT_EQ(bytes_to_hold({256}), 2);
  EXPECT_EQ(bytes_to_hold({65535, infinity}), 4);
  EXPECT_EQ(bytes_to_hold({2147483647}), 4);
  EXPECT_EQ(bytes_to_hold({0.5, infinity}), 4);
  EXPECT_EQ(bytes_to_hold({0.1}), 8);
  EXPECT_EQ(bytes_to_hold({2147483649}), 8);
  EXPECT_EQ(bytes_to_hold({1e300}), 8);
}

TEST(Narrowing, KeepsANegativeCostForTheSolverToName) { EXPECT_EQ(bytes_to_hold({-1}), 4); }

TEST(RowBands, ReportTheTopmostFailure) {
  const Size size{1 << 16, 64};
  for (int repeat = 0; repeat < 20; ++repeat) {
    try {
      for_each_band(size, [](std::int32_t begin, std::int32_t) {
        if (begin >= 29) throw std::runtime_error(std::to_string(begin));
      });
      ADD_FAILURE() << "nothing was thrown";
    } catch (const std::runtime_error& error) {
      EXPECT_STREQ(error.what(), "29");
    }
  }
}

}  // namespace
}  // namespace wayfield::maps
