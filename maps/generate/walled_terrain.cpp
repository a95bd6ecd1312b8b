// Generators of maps with walls.

#include <algorithm>
#include <array>
#include <vector>

#include "maps/generate/recipe.hpp"

namespace wayfield::maps {
namespace {

constexpr std::int32_t widest_feature = 1'000'000;

template <class IsOpen>
Map open_where(const Recipe& recipe, IsOpen is_open) {
  return {.cells = recipe.paint<std::uint8_t>(is_open), .wall = 0};
}

/// The same walls, between independent real costs from 1 to the recipe's `contrast`.
template <class IsOpen>
Map priced_where(const Recipe& recipe, IsOpen is_open) {
  const double contrast = recipe.real("contrast", 1, 1e12);
  if (contrast == 1) return open_where(recipe, is_open);
  Random random(recipe.random().next());
  return {.cells = recipe.paint<double>([&](std::int32_t x, std::int32_t y) {
    return is_open(x, y) ? 1 + (contrast - 1) * random.unit() : infinity;
  })};
}

constexpr std::uint8_t east_open = 1;
constexpr std::uint8_t south_open = 2;
constexpr std::uint8_t carved = 4;

/// A spanning tree of the chambers, by random depth-first search.
Grid<std::uint8_t> carve_passages(Size size, Random& random) {
  Grid<std::uint8_t> chambers = Grid<std::uint8_t>::Zero(size.height, size.width);
  chambers(0, 0) = carved;
  std::vector<Cell> trail{{0, 0}};
  while (!trail.empty()) {
    const auto [x, y] = trail.back();
    std::array<Cell, 4> fresh;
    std::int32_t count = 0;
    for (const Cell next : {Cell{x + 1, y}, Cell{x, y + 1}, Cell{x - 1, y}, Cell{x, y - 1}}) {
      if (size.contains(next) && chambers(next.y, next.x) == 0) fresh.at(count++) = next;
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Cell next = fresh.at(random.below(count));
    chambers(next.y, next.x) = carved;
    chambers(std::min(y, next.y), std::min(x, next.x)) |= next.y == y ? east_open : south_open;
    trail.push_back(next);
  }
  return chambers;
}

}  // namespace

Map obstacles(const Recipe& recipe) {
  const double density = recipe.real("density", 0, 1);
  Random random = recipe.random();
  return priced_where(recipe, [&](auto, auto) { return random.unit() >= density; });
}

Map rooms(const Recipe& recipe) {
  const std::int32_t room = recipe.whole("room", 1, widest_feature);
  const std::int32_t door = std::min(room, recipe.whole("door", 1));
  const std::uint64_t seed = recipe.random().next();
  const Size size = recipe.size();
  const std::int32_t pitch = room + 1;

  // One door in each stretch of wall, which the map's edge may cut short.
  const auto in_door = [&](std::int32_t along, std::int32_t extent, std::int64_t wall) {
    const std::int32_t start = along - along % pitch;
    const std::int32_t places = std::max(1, std::min(room, extent - start) - door + 1);
    const std::int32_t first = start + Random(seed + (wall << 31) + start).below(places);
    return along >= first && along - first < door;
  };
  return priced_where(recipe, [&](std::int32_t x, std::int32_t y) {
    const bool upright = x % pitch == room;
    const bool level = y % pitch == room;
    if (upright == level) return !upright;
    return upright ? in_door(y, size.height, 2LL * x) : in_door(x, size.width, 2LL * y + 1);
  });
}

Map maze(const Recipe& recipe) {
  const std::int32_t corridor = recipe.whole("corridor", 1, widest_feature);
  const std::int32_t pitch = corridor + 1;
  const Size size = recipe.size();
  Random random = recipe.random();
  Grid<std::uint8_t> chambers;
  return priced_where(recipe, [&](std::int32_t x, std::int32_t y) {
    // Carved only now, once the size is known to fit in memory.
    if (chambers.size() == 0) {
      chambers =
          carve_passages({(size.width - 1) / pitch + 1, (size.height - 1) / pitch + 1}, random);
    }
    const bool east = x % pitch == corridor;
    const bool south = y % pitch == corridor;
    if (east == south) return !east;
    return (chambers(y / pitch, x / pitch) & (east ? east_open : south_open)) != 0;
  });
}

Map spiral(const Recipe& recipe) {
  const std::int32_t corridor = recipe.whole("corridor", 1, widest_feature);
  const std::int32_t pitch = corridor + 1;
  const Size size = recipe.size();
  return open_where(recipe, [&](std::int32_t x, std::int32_t y) {
    // Nested frames, but the left side of each turns into the top of the next one inside.
    const std::int32_t depth =
        std::min({y - pitch < x ? y : x, size.width - 1 - x, size.height - 1 - y});
    return depth % pitch != corridor;
  });
}

Map diagonals(const Recipe& recipe) {
  const std::int32_t corridor = recipe.whole("corridor", 2, widest_feature);
  const std::int32_t pitch = corridor + 2;  // Walls two thick stop corner-cutting steps too.
  const Size size = recipe.size();
  return open_where(recipe, [&](std::int32_t x, std::int32_t y) {
    const std::int64_t diagonal = std::int64_t{x} + y;
    if (diagonal % pitch < corridor) return true;
    const bool opens_upper_right = diagonal / pitch % 2 == 0;
    return opens_upper_right ? y == 0 || x == size.width - 1 : x == 0 || y == size.height - 1;
  });
}

}  // namespace wayfield::maps
