#include <gtest/gtest.h>
#include <unistd.h>

#include "maps/generate/random.hpp"
#include "maps/load/load_map.hpp"
#include "maps/write/grids.hpp"

namespace wayfield::maps {
namespace {

template <class T>
class GridFiles : public testing::Test {};
using CellTypes = testing::Types<std::uint8_t, std::int8_t, std::uint16_t, std::int16_t,
                                 std::uint32_t, std::int32_t, float, double>;
TYPED_TEST_SUITE(GridFiles, CellTypes);

void expect_round_trip(const Map& map) {
  const Size size = map.size();
  for (const char* ending : {".npy", ".csv", ".asc", ".tif"}) {
    const std::string path = testing::TempDir() + "wayfield-" + std::to_string(getpid()) + ending;
    write_map(path, map);
    const Map again = load_map(path);
    std::filesystem::remove(path);
    ASSERT_EQ(again.size(), size) << ending;
    std::vector<double> written(size.width);
    std::vector<double> read(size.width);
    for (std::int32_t y = 0; y < size.height; ++y) {
      map.costs().read_row({0, y}, size.width, written.data());
      again.costs().read_row({0, y}, size.width, read.data());
      ASSERT_EQ(read, written) << ending << ", row " << y;
    }
  }
}

TYPED_TEST(GridFiles, KeepEveryCostAndWall) {
  Random random(7);
  // The largest takes several bands and strips, the last of them short.
  for (const Size size : {Size{1, 9}, Size{9, 1}, Size{701, 203}}) {
    Grid<TypeParam> cells(size.height, size.width);
    const double most = std::min<double>(std::numeric_limits<TypeParam>::max(), 1e18);
    for (auto& cell : cells.reshaped()) cell = static_cast<TypeParam>(random.unit() * most);
    cells(cells.size() / 2) = 7;
    expect_round_trip({cells, 7});
  }
}

}  // namespace
}  // namespace wayfield::maps
