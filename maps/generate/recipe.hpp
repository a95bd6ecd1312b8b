#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "maps/generate/random.hpp"
#include "maps/generate/recipe_text.hpp"
#include "maps/model/map.hpp"

namespace wayfield::maps {

/// The size and the keys of a generated map.
class Recipe {
 public:
  /// `defaults` lists every key that `text` may set.
  Recipe(const RecipeText& text, const RecipeText& defaults);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] double real(const std::string& key, double least, double most) const;
  [[nodiscard]] std::int32_t whole(const std::string& key, std::int32_t least,
                                   std::int32_t most = max_cells) const;
  [[nodiscard]] Random random() const;

  /// A grid with `cost_at(x, y)` in each cell, called row by row.
  template <class T, class CostAt>
  [[nodiscard]] Grid<T> paint(CostAt cost_at) const {
    reserve(sizeof(T));
    Grid<T> grid = allocate_grid<T>(size_);
    for (std::int32_t y = 0; y < size_.height; ++y) {
      for (std::int32_t x = 0; x < size_.width; ++x) grid(y, x) = static_cast<T>(cost_at(x, y));
    }
    return grid;
  }

 private:
  void reserve(std::size_t bytes_per_cell) const;

  Size size_;
  std::map<std::string, std::string> values_;
};

// Open terrain.
Map swamp(const Recipe& recipe);
Map flat(const Recipe& recipe);
Map noise(const Recipe& recipe);
Map hills(const Recipe& recipe);
Map spread(const Recipe& recipe);
Map zeros(const Recipe& recipe);

// With walls.
Map obstacles(const Recipe& recipe);
Map rooms(const Recipe& recipe);
Map maze(const Recipe& recipe);
Map spiral(const Recipe& recipe);
Map diagonals(const Recipe& recipe);

}  // namespace wayfield::maps
