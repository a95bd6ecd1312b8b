#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

#include "maps/generate/generators.hpp"
#include "maps/generate/random.hpp"
#include "maps/model/map.hpp"
#include "wayfield/distance.hpp"

namespace wayfield::test {

/// A seeded map of any shape, cell type and kind of terrain, with a rule and seeds.
struct RandomCase {
  maps::Random random;
  maps::Map map;
  std::vector<Cell> sources;
  std::vector<double> starts;
  DistanceOptions options;

  explicit RandomCase(std::uint64_t seed) : random(seed) {
    const Size size = pick<Size>({{1, 1},
                                  {4, 1},
                                  {1, 70},
                                  {130, 3},
                                  {2, 2},
                                  {16, 17},
                                  {32, 33},
                                  {31, 63},
                                  {65, 20},
                                  {67, 66},
                                  {1 + random.below(70), 40}});
    fill_as(random.below(std::variant_size_v<decltype(map.cells)>), size);
    options.rule = {pick({Moves::four, Moves::eight}), pick({Step::enter, Step::mean, Step::leave}),
                    pick({Corners::avoid, Corners::cut}), pick({1.0, 1.0, 1.0, 30.0, 0.1}), 1};
    options.rule.cell_height = options.rule.cell_width * pick({1.0, 1.0, 2.0, 0.7});
    for (int count = pick({1, 1, 3, 40}); count > 0; --count) sources.push_back(open_cell());
    if (random.below(4) == 0) options.max_cost = pick({0.0, 7.0, 20.3, 900.0});
    if (random.below(3) == 0) choose_starts();
  }

  [[nodiscard]] Seeds seeds() const { return {sources, starts}; }

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[random.below(static_cast<int>(choices.size()))];
  }

  Cell open_cell() {
    for (;;) {
      const Cell cell{random.below(map.size().width), random.below(map.size().height)};
      if (map.costs().at(cell) < infinity) return cell;
    }
  }

  [[nodiscard]] Grid<double> solve(const char* algorithm) const {
    DistanceOptions chosen = options;
    chosen.algorithm = algorithm;
    return distance_field(map.costs(), seeds(), chosen);
  }

 private:
  /// From less than a step to far more than any route, and whole or not.
  void choose_starts() {
    const double scale = pick({0.3, 1.0, 7.0, 16'777'215.0, 1e15, 1e300});
    for (std::size_t i = 0; i < sources.size(); ++i) starts.push_back(scale * random.below(5));
  }

  double cost_of_kind(int kind) {
    switch (kind) {
      case 0:
        return 3;
      case 1:
        return 1 + random.below(120);
      case 2:
        return random.below(3) == 0 ? random.below(9) : 0;
      case 3:
        return 0.5 + 9 * random.unit();
      case 4:
        return 1e5 + random.below(2'000'000);  // Outgrows floats on the way.
      case 5:
        return pick({1e-6, 1.0, 3.0, 1e6, 4e9});
      default:
        return pick({0.0, 5e-324, 1e-300, 1.0, 1e20, 1e300, 1.7e308});
    }
  }

  template <std::size_t index = 0>
  void fill_as(std::size_t type, Size size) {
    if constexpr (index < std::variant_size_v<decltype(map.cells)>) {
      if (type != index) return fill_as<index + 1>(type, size);
      auto& grid = map.cells.emplace<index>(size.height, size.width);
      using T = std::remove_reference_t<decltype(grid(0, 0))>;
      using Limits = std::numeric_limits<T>;
      const int kind = random.below(7);
      const double density = pick({0.0, 0.0, 0.1, 0.35});
      const T mark = std::is_signed_v<T> ? static_cast<T>(-99) : static_cast<T>(125);
      if (density > 0) map.wall = mark;
      for (Eigen::Index i = 0; i < grid.size(); ++i) {
        grid(i) = static_cast<T>(std::min<double>(cost_of_kind(kind), Limits::max()));
        if (grid(i) == mark) grid(i) = 1;
        if (i == 0 || random.unit() >= density) continue;
        grid(i) =
            Limits::has_infinity ? pick({mark, Limits::infinity(), Limits::quiet_NaN()}) : mark;
      }
    }
  }
};

inline bool same_bits(const Grid<double>& a, const Grid<double>& b) {
  return size_of(a) == size_of(b) &&
         std::memcmp(a.data(), b.data(), a.size() * sizeof(double)) == 0;
}

inline std::vector<std::string> names_of(std::span<const Variant> variants) {
  std::vector<std::string> names;
  for (const Variant& variant : variants) names.emplace_back(variant.name);
  return names;
}

/// Names a test by its variant, so that --gtest_filter can choose one.
inline std::string test_name(const testing::TestParamInfo<std::string>& variant) {
  std::string name = variant.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

/// Every generator, and those that take the key with walls and varied costs together.
inline std::vector<std::string> every_recipe(const std::string& size) {
  std::vector<std::string> recipes;
  for (const auto& generator : maps::generators())
    recipes.push_back(std::string(generator.name) + ":" + size);
  for (const std::string name : {"maze", "rooms", "obstacles"})
    recipes.push_back(std::format("{}:{},contrast=9.5", name, size));
  return recipes;
}

}  // namespace wayfield::test
