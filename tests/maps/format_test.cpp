#include "wayfield/format.hpp"

#include <gtest/gtest.h>

#include "wayfield/grid.hpp"

namespace wayfield {
namespace {

/// Stored results hold checksums and names that were made from this text.
TEST(Format, NumbersHaveTheFewestDigitsAndRarelyAnExponent) {
  for (const auto& [number, text] : {std::pair(100000.0, "100000"),
                                     {0.1, "0.1"},
                                     {0.0, "0"},
                                     {0.0001, "0.0001"},
                                     {0.00001, "1e-05"},
                                     {-1e15, "-1000000000000000"},
                                     {1e16, "1e+16"},
                                     {infinity, "inf"}}) {
    EXPECT_EQ(std::format("{}", Decimal{number}), text);
  }
}

TEST(Format, CellsAndSizesTakeAWidth) {
  EXPECT_EQ(std::format("{:>6} {}", Cell{3, -4}, Size{20, 10}), "  3,-4 20x10");
}

}  // namespace
}  // namespace wayfield
