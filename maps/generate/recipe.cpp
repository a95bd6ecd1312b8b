#include "maps/generate/recipe.hpp"

#include <format>
#include <ranges>

#include "maps/system/memory_limit.hpp"
#include "maps/text/words.hpp"
#include "wayfield/error.hpp"

namespace wayfield::maps {

Recipe::Recipe(const RecipeText& text, const RecipeText& defaults) : values_(defaults.keys) {
  if (text.size.empty()) throw InputError("give a size, as in " + text.name + ":100");
  const auto [width, height] = parse_size(text.size);
  size_ = checked_size(width, height);
  for (const auto& [key, value] : text.keys) {
    if (!values_.contains(key)) {
      throw unknown_name("generator key", key, Fields(std::from_range, std::views::keys(values_)));
    }
    values_[key] = value;
  }
}

double Recipe::real(const std::string& key, double least, double most) const {
  const auto value = parse_number<double>(values_.at(key));
  if (value && *value >= least && *value <= most) return *value;
  throw InputError(std::format("{} must be a number from {:g} to {:g}, not '{}'", key, least, most,
                               values_.at(key)));
}

std::int32_t Recipe::whole(const std::string& key, std::int32_t least, std::int32_t most) const {
  const auto value = parse_number<std::int32_t>(values_.at(key));
  if (value && *value >= least && *value <= most) return *value;
  throw InputError(std::format("{} must be a whole number from {} to {}, not '{}'", key, least,
                               most, values_.at(key)));
}

Random Recipe::random() const {
  const auto seed = parse_number<std::uint64_t>(values_.at("seed"));
  if (seed) return Random(*seed);
  throw InputError(std::format("seed must be a whole number from 0, not '{}'", values_.at("seed")));
}

void Recipe::reserve(std::size_t bytes_per_cell) const {
  require_memory(size_, static_cast<double>(bytes_per_cell), "a generated map");
}

}  // namespace wayfield::maps
