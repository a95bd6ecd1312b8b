#include "maps/generate/generators.hpp"

#include <gmock/gmock.h>

#include <map>

#include "maps/inspect/checksum.hpp"
#include "maps/inspect/default_source.hpp"
#include "wayfield/distance.hpp"
#include "wayfield/error.hpp"

namespace wayfield::maps {
namespace {

Grid<double> costs_of(const std::string& text) {
  const Map map = generate(text);
  Grid<double> costs(map.size().height, map.size().width);
  for (int y = 0; y < costs.rows(); ++y)
    map.costs().read_row({0, y}, map.size().width, &costs(y, 0));
  return costs;
}

/// Stored results name their maps by text, so these must never change.
TEST(Generators, KeepTheirBits) {
  const std::map<std::string_view, std::string> checksums{
      {"swamp", "cda3429dccda3800"},     {"flat", "a2f4c48d4d4aaaff"},
      {"noise", "d46218ece88db89b"},     {"hills", "17094514df9afd34"},
      {"obstacles", "ebd1fcc4fdaff726"}, {"rooms", "64fc3a104fc59336"},
      {"maze", "c83348ddfd7d28cb"},      {"spiral", "3cc36d3ccd4c83be"},
      {"diagonals", "0cda991f8bcb28d5"}, {"spread", "6e8260526ec23435"},
      {"zeros", "893c3c16f0447bfe"}};
  for (const GeneratorInfo& generator : generators()) {
    EXPECT_EQ(checksum(costs_of(std::string(generator.name) + ":211x97")),
              checksums.at(generator.name))
        << generator.name;
  }
}

TEST(Generators, FollowTheirKeys) {
  EXPECT_FALSE((costs_of("noise:20,seed=2") == costs_of("noise:20")).all());
  EXPECT_EQ(costs_of("noise:100").minCoeff(), 1);
  EXPECT_EQ(costs_of("noise:100").maxCoeff(), 255);
  EXPECT_EQ(costs_of("swamp:30,cost=1000.5").maxCoeff(), 1000.5);
  EXPECT_NEAR((costs_of("obstacles:100,density=0.1") == infinity).count(), 1000, 100);
  EXPECT_GE(costs_of("hills:500").minCoeff(), 5);
  EXPECT_LE(costs_of("hills:500").maxCoeff(), 115);
}

TEST(Generators, ContrastVariesTheCostsAndKeepsTheWalls) {
  for (const std::string name : {"maze", "rooms", "obstacles"}) {
    const Grid<double> varied = costs_of(name + ":90,contrast=9");
    const Grid<bool> open = costs_of(name + ":90") < infinity;
    EXPECT_TRUE(((varied < infinity) == open).all()) << name;
    EXPECT_NEAR(varied.minCoeff(), 1.1, 0.1) << name;
    EXPECT_NEAR(open.select(varied, 0).maxCoeff(), 8.9, 0.1) << name;
  }
}

TEST(Generators, CorridorsAndRoomsAreConnected) {
  for (const std::string name : {"maze", "rooms", "spiral", "diagonals"}) {
    for (const char* size : {":1", ":2", ":33x50", ":64", ":101x77"}) {
      const Grid<double> costs = costs_of(name + size);
      const Grid<double> field = distance_field(costs, {default_source(costs)});
      EXPECT_EQ((field < infinity).count(), (costs < infinity).count()) << name << size;
    }
  }
}

TEST(Generators, AMazeHasNoLoop) {
  const Grid<bool> open = costs_of("maze:61x40") < infinity;
  const auto passages = (open.leftCols(60) && open.rightCols(60)).count() +
                        (open.topRows(39) && open.bottomRows(39)).count();
  EXPECT_EQ(passages, open.count() - 1);
}

TEST(Generators, NameTheCauseOfBadText) {
  for (const auto& [text, cause] :
       std::map<std::string, std::string>{{"swmap:30", "did you mean 'swamp'"},
                                          {"swamp", "give a size"},
                                          {"swamp:3y3", "N or WxH"},
                                          {"swamp:0", "no cells"},
                                          {"maze:50000", "past the limit"},
                                          {"obstacles:9,densty=0.1", "did you mean 'density'"},
                                          {"obstacles:9,density=2", "from 0 to 1"},
                                          {"noise:9,seed=-1", "seed must be"}}) {
    EXPECT_THAT([name = text] { (void)generate(name); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

TEST(DefaultSource, LiesInTheLargestRegion) {
  const Grid<int> cells{{0, 0, 1, 0, 1}, {1, 0, 1, 0, 1}, {0, 0, 1, 1, 1}};
  EXPECT_EQ(default_source({cells, 0}), (Cell{2, 1}));
  EXPECT_THROW((void)default_source({Grid<int>::Zero(2, 2).eval(), 0}), InputError);
}

}  // namespace
}  // namespace wayfield::maps
