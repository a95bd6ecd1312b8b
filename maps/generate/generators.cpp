#include "maps/generate/generators.hpp"

#include <algorithm>
#include <array>

#include "maps/generate/recipe.hpp"
#include "maps/system/memory_limit.hpp"
#include "maps/text/find_named.hpp"

namespace wayfield::maps {
namespace {

struct Generator {
  GeneratorInfo info;
  Map (*make)(const Recipe&);
};

constexpr auto rows = std::to_array<Generator>({
    {{"swamp", "`cost` where sin(fx x) cos(fy y) > threshold, else 1",
      "fx=0.5,fy=0.4,threshold=0.45,cost=8"},
     swamp},
    {{"flat", "all 1", ""}, flat},
    {{"noise", "independent integers from 1 to `max`", "max=255,seed=1"}, noise},
    {{"hills", "smooth real costs from 5 to 115", "scale=100,seed=1"}, hills},
    {{"obstacles", "walls at random", "density=0.3,contrast=1,seed=1"}, obstacles},
    {{"rooms", "square rooms with a door in each wall", "room=15,door=2,contrast=1,seed=1"}, rooms},
    {{"maze", "a perfect maze", "corridor=1,contrast=1,seed=1"}, maze},
    {{"spiral", "one corridor that winds to the middle", "corridor=1"}, spiral},
    {{"diagonals", "one corridor that runs to and fro diagonally", "corridor=3"}, diagonals},
    {{"spread", "independent real costs from 1e-6 to 1e6", "seed=1"}, spread},
    {{"zeros", "wide lakes that cost 0, between costs of 1 to 9", "level=0.45,scale=100,seed=1"},
     zeros},
});

}  // namespace

std::span<const GeneratorInfo> generators() {
  static const auto infos = [] {
    std::array<GeneratorInfo, rows.size()> all;
    std::ranges::transform(rows, all.begin(), &Generator::info);
    return all;
  }();
  return infos;
}

RecipeText GeneratorInfo::defaults() const { return RecipeText(":" + std::string(keys)); }

Map generate(std::string_view text, double working_bytes_per_cell) {
  const RecipeText given(text);
  const auto& [info, make] =
      rows.at(&find_named(generators(), "generator", given.name) - generators().data());
  const Recipe recipe(given, info.defaults());
  // A map too large to work on is refused before the seconds that it would take to make.
  require_memory(recipe.size(), 1 + working_bytes_per_cell, "a map");
  return make(recipe);
}

}  // namespace wayfield::maps
