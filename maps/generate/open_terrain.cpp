// Generators of maps without walls.

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "maps/generate/recipe.hpp"

namespace wayfield::maps {
namespace {

/// A smooth surface between 0 and 1: random heights on a lattice, blended by a cubic. It needs only
/// the four operations, which every platform rounds alike.
class SmoothSurface {
 public:
  SmoothSurface(Size size, std::int32_t spacing, Random& random)
      : spacing_(spacing), heights_(size.height / spacing + 2, size.width / spacing + 2) {
    for (double& height : std::span(heights_.data(), heights_.size())) height = random.unit();
    for (std::int32_t offset = 0; offset < spacing; ++offset) {
      const double t = static_cast<double>(offset) / spacing;
      weights_.push_back(t * t * (3 - 2 * t));
    }
  }

  [[nodiscard]] double at(std::int32_t x, std::int32_t y) const {
    const auto blend = [](double a, double b, double weight) { return a + (b - a) * weight; };
    const auto along = [&](std::int32_t row) {
      return blend(heights_(row, x / spacing_), heights_(row, x / spacing_ + 1),
                   weights_[x % spacing_]);
    };
    return blend(along(y / spacing_), along(y / spacing_ + 1), weights_[y % spacing_]);
  }

 private:
  std::int32_t spacing_;
  Grid<double> heights_;
  std::vector<double> weights_;
};

constexpr std::int32_t widest_feature = 1'000'000;

}  // namespace

Map swamp(const Recipe& recipe) {
  const double fx = recipe.real("fx", -1e6, 1e6);
  const double fy = recipe.real("fy", -1e6, 1e6);
  const double threshold = recipe.real("threshold", -1, 1);
  const double cost = recipe.real("cost", 0, 1e300);

  std::vector<double> sines;
  double cosine = 0;
  const auto cost_at = [&](std::int32_t x, std::int32_t y) {
    if (y == 0) sines.push_back(std::sin(fx * x));
    if (x == 0) cosine = std::cos(fy * y);
    return sines[x] * cosine > threshold ? cost : 1;
  };
  if (cost <= 255 && cost == std::floor(cost)) return {recipe.paint<std::uint8_t>(cost_at)};
  return {recipe.paint<double>(cost_at)};
}

Map flat(const Recipe& recipe) {
  return {recipe.paint<std::uint8_t>([](auto, auto) { return 1; })};
}

Map noise(const Recipe& recipe) {
  const std::int32_t most = recipe.whole("max", 1, 255);
  Random random = recipe.random();
  return {recipe.paint<std::uint8_t>([&](auto, auto) { return 1 + random.below(most); })};
}

Map hills(const Recipe& recipe) {
  const std::int32_t scale = recipe.whole("scale", 8, widest_feature);
  Random random = recipe.random();
  const SmoothSurface broad(recipe.size(), scale, random);
  const SmoothSurface fine(recipe.size(), scale / 2, random);
  return {recipe.paint<double>(
      [&](auto x, auto y) { return 5 + 90 * broad.at(x, y) + 20 * fine.at(x, y); })};
}

Map spread(const Recipe& recipe) {
  constexpr std::array decades{1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1, 1e0, 1e1, 1e2, 1e3, 1e4, 1e5};
  Random random = recipe.random();
  return {recipe.paint<double>([&](auto, auto) {
    const double decade = decades.at(random.below(decades.size()));
    return decade * (1 + 9 * random.unit());
  })};
}

Map zeros(const Recipe& recipe) {
  const double level = recipe.real("level", 0, 1);
  Random random = recipe.random();
  const SmoothSurface land(recipe.size(), recipe.whole("scale", 4, widest_feature), random);
  return {recipe.paint<std::uint8_t>(
      [&](auto x, auto y) { return land.at(x, y) < level ? 0 : 1 + random.below(9); })};
}

}  // namespace wayfield::maps
