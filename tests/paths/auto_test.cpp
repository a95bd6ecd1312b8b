#include <gtest/gtest.h>

#include "maps/generate/generators.hpp"
#include "paths/field/variants.hpp"
#include "wayfield/format.hpp"

namespace wayfield {
namespace {

AutoChoice choice_for(const char* recipe, Moves moves, int threads, double start = 0) {
  const maps::Map map = maps::generate(recipe);
  const CostView costs = map.costs();
  const Survey survey = survey_costs(costs, 1, {});
  const Seeds seeds({{0, 0}}, {start});
  const DistanceOptions options{.rule = {moves, Step::enter, Corners::cut}};
  Progress progress(options.control, 1);
  return choose_variant({costs, survey, seeds, options, {}, threads, progress});
}

TEST(Auto, PicksTheMeasuredWinner) {
  struct Pick {
    const char* recipe;
    Moves moves;
    int threads;
    std::string_view variant;
  };
  for (const auto& [recipe, moves, threads, variant] : {
           Pick{"swamp:1000", Moves::four, 2, "delta-tiled"},
           {"flat:1000", Moves::eight, 1, "delta-tiled"},
           {"maze:1000", Moves::four, 2, "bfs"},
           {"maze:1000", Moves::eight, 2, "queues"},
           {"maze:1000,contrast=5", Moves::four, 2, "delta-tiled"},
           {"obstacles:1000", Moves::four, 1, "bfs"},
           {"obstacles:1000", Moves::four, 2, "delta-tiled"},
           {"obstacles:300", Moves::four, 2, "bfs"},
           {"flat:5000x8", Moves::four, 2, "bfs"},
           {"flat:5000x3", Moves::eight, 2, "queues"},
           {"noise:5000x3", Moves::four, 2, "dial"},
           {"noise:5000x2", Moves::eight, 2, "heap"},
           {"hills:5000x3", Moves::four, 2, "heap"},
       }) {
    EXPECT_EQ(choice_for(recipe, moves, threads).variant, variant)
        << std::format("{}, {} moves, {} threads", recipe, moves, threads);
  }
}

TEST(Auto, PassesOverAVariantThatTakesNoStartValues) {
  EXPECT_EQ(choice_for("maze:1000", Moves::four, 2, 1.5).variant, "queues");
}

TEST(Auto, KeepsSmallMapsOnOneThread) {
  EXPECT_EQ(choice_for("noise:60", Moves::four, 8).threads, 1);
  EXPECT_EQ(choice_for("noise:1000", Moves::four, 8).threads, 8);
}

}  // namespace
}  // namespace wayfield
